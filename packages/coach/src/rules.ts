import { CATEGORIES, PokerDice, type Category } from "@poker-dice/core";
import { FIRST_HAND, HOLDS } from "./holds.js";

/** What a hand scores in a category. */
export type Scoring = (dice: readonly number[], category: Category) => number;

const scratch = new PokerDice();

/** The coach has no rules of its own: it asks the engine. */
export const askEngine: Scoring = (dice, category) => {
  scratch.setDice(dice);
  return scratch.previewScore(category)!;
};

/** One category's points, laid out for the solver. */
export interface Payout {
  /** By hold index. Only hands score. */
  readonly points: Uint16Array;
  /** The hands that score more than zero, grouped by what they score. */
  readonly tiers: readonly { readonly points: number; readonly hands: Uint16Array }[];
}

/** A payout for each category, in scorecard order. */
export function listPayouts(scoring: Scoring): Payout[] {
  return CATEGORIES.map((category) => {
    const points = Uint16Array.from(HOLDS, (dice, index) =>
      index < FIRST_HAND ? 0 : scoring(dice, category),
    );
    const tiers = new Map<number, number[]>();
    points.forEach(
      (value, hand) => value > 0 && (tiers.get(value)?.push(hand) ?? tiers.set(value, [hand])),
    );
    return {
      points,
      tiers: [...tiers].map(([value, hands]) => ({
        points: value,
        hands: Uint16Array.from(hands),
      })),
    };
  });
}
