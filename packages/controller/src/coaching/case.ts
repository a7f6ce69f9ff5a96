import type { Choice, Prospect } from "@poker-dice/coach";
import type { Comparison } from "@poker-dice/coach/teaching";
import { categoryLabel, type Category } from "@poker-dice/core";
import { faceOf, fixedPoints, pointsFor } from "../base/categories.js";
import { percent } from "../base/words.js";
import type { Contrast } from "../model/command.js";

/** Picks the words for a choice that is still to be made, or for one that is past. */
export type Tense = (present: string, past: string) => string;
export const PRESENT: Tense = (present) => present;
export const PAST: Tense = (_, past) => past;

/** Two choices, ready to be put into words. */
export interface Case extends Contrast {
  readonly facts: Comparison;
  /** The two choices in words, and the category that the cause is about. */
  readonly good: string;
  readonly bad: string;
  readonly label: string;
  readonly t: Tense;
}

const NUMBERS = ["no", "one", "two", "three", "four", "five"];

/** "one 6", "two 6s". */
export function inWords(alike: number, face: number): string {
  return `${NUMBERS[alike]} ${face}${alike === 1 ? "" : "s"}`;
}

/** "two 6s in Sixes". A combination has nothing. */
export function inSingle(
  dice: readonly number[],
  category: Category,
): { alike: number; text: string } | undefined {
  const face = faceOf(category);
  const alike = dice.filter((die) => die === face).length;
  const what = alike === 0 ? "a zero" : inWords(alike, face);
  return face > 0 ? { alike, text: `${what} in ${categoryLabel(category)}` } : undefined;
}

/** The category in which the better choice averages most above the worse. */
export function greatestGain({ facts: { better, worse } }: Case): Category | undefined {
  const mean = (end?: Prospect): number => (end ? end.chance * end.points : 0);
  const gain = (end: Prospect): number =>
    mean(end) - mean(worse.ends.find(({ category }) => category === end.category));
  return better.ends.filter((end) => gain(end) > 0).sort((a, b) => gain(b) - gain(a))[0]?.category;
}

/** The fewest points that a hold can bring in a category, whatever the other dice show. */
export function pointsHeld(hold: readonly number[], category: Category): number {
  const hands = [0, 1, 2, 3, 4, 5].map((shift) =>
    [0, 1, 2, 3, 4].map((at) => hold[at] ?? ((at + shift) % 6) + 1),
  );
  return Math.min(...hands.map((hand) => pointsFor(hand, category)));
}

/** Whether the held dice already make a combination. How often it is then taken is no chance of making it. */
export function isSureOf(choice: Choice, category: Category): boolean {
  const isFixed = fixedPoints(category) !== undefined;
  return "hold" in choice && isFixed && pointsHeld(choice.hold, category) > 0;
}

/** The prospect that adds most to these points, if any does. */
export function prizeAbove(ends: readonly Prospect[], sure: number): Prospect | undefined {
  const gain = ({ chance, points }: Prospect): number => chance * (points - sure);
  return ends.filter((end) => gain(end) > 0).sort((a, b) => gain(b) - gain(a))[0];
}

/** "Large Straight (33%)". */
export function withChance({ category, chance }: Prospect): string {
  return `${categoryLabel(category)} (${percent(chance)})`;
}
