import type { Prospect } from "@poker-dice/coach";
import type { Comparison } from "@poker-dice/coach/teaching";
import { categoryLabel, type Category } from "@poker-dice/core";
import { faceOf } from "../base/categories.js";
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
