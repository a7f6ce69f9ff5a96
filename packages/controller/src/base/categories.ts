import { faceOf } from "@poker-dice/coach/bonus";
import { PokerDice, type SINGLES, type Category } from "@poker-dice/core";

type Combination = Exclude<Category, (typeof SINGLES)[number]>;

/**
 * What each combination takes, for Help, and two different hands that fit it. The points come from
 * the engine. A new category does not build until it has a line here.
 */
export const COMBINATIONS: Readonly<
  Record<Combination, readonly [takes: string, hand: string, other: string]>
> = {
  "three-of-a-kind": ["Three or more alike", "11123", "66654"],
  "four-of-a-kind": ["Four or more alike", "11112", "66665"],
  "full-house": ["Three alike and a pair, or five alike", "11122", "66655"],
  "small-straight": ["Four in a row, such as 2 3 4 5", "12344", "34566"],
  "large-straight": ["Five in a row", "12345", "23456"],
  "five-of-a-kind": ["Five alike", "11111", "66666"],
  chance: ["Any dice", "11223", "44556"],
};

/** What a combination pays, unless that depends on the dice. */
export function fixedPoints(category: Category): number | undefined {
  if (faceOf(category) > 0) return undefined;
  const [, ...hands] = COMBINATIONS[category as Combination];
  const [one, other] = hands.map((hand) => pointsFor([...hand].map(Number), category));
  return one === other ? one : undefined;
}

export function paysOf(category: Category): string {
  if (faceOf(category) > 0) return `sum of ${faceOf(category)}s`;
  const points = fixedPoints(category);
  return points === undefined ? "sum of dice" : `${points} points`;
}

const scratch = new PokerDice();

export function pointsFor(dice: readonly number[], category: Category): number {
  scratch.setDice(dice);
  return scratch.previewScore(category)!;
}
