import { categoryLabel, type Category, type PokerDice, type Roll } from "@poker-dice/core";
import { pointsFor } from "../base/categories.js";
import type { Scene } from "../model/scene.js";

/** The hands that are called by name, the greatest first. */
const BIG: readonly Category[] = [
  "five-of-a-kind",
  "large-straight",
  "four-of-a-kind",
  "full-house",
  "small-straight",
];

/** The greatest hand that the dice make and the scorecard still takes. The rarest is always named. */
export function bigHandOf(engine: PokerDice, hand: Roll): Scene["bigHand"] {
  if (engine.getNumRolls() === 0) return undefined;
  const isOpen = (category: Category): boolean => engine.getCategoryScore(category) === undefined;
  const made = BIG.find(
    (category) => (category === BIG[0] || isOpen(category)) && pointsFor(hand.dice, category) > 0,
  );
  if (!made) return undefined;
  return {
    name: `${categoryLabel(made)}!`,
    isRarest: made === BIG[0],
    isEnough: made === BIG[0] && isOpen(made),
    positions: makers(hand, made),
  };
}

/** All five, unless one could show any face. Of two such, it is the one that is not held. */
function makers({ dice, held }: Roll, category: Category): number[] {
  const all = [...dice.keys()];
  const spare = all
    .filter((at) =>
      [1, 2, 3, 4, 5, 6].every((face) => pointsFor(dice.with(at, face), category) > 0),
    )
    .sort((a, b) => Number(held[a]) - Number(held[b]));
  return all.filter((at) => at !== spare[0]);
}
