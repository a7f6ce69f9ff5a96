import { fairDealer } from "./fair-dealer.js";
import type { DiceSource } from "./poker-dice.js";

const MAX_SEED_LENGTH = 64;

/** A seed in its one spelling, or why the text is no seed. */
export type SeedResult =
  { readonly ok: true; readonly seed: string } | { readonly ok: false; readonly cause: string };

/** Reads a player's seed. Letter case, outer spaces and Unicode normal form do not matter. */
export function parseSeed(text: string): SeedResult {
  // Lower, upper, lower folds the letters that have no one-to-one partner, such as ß, ẞ and SS.
  const folded = text.normalize("NFKD").toLowerCase().toUpperCase().toLowerCase();
  const seed = folded.normalize("NFKC").replace(/\s/g, " ").trim();
  const length = [...seed].length;
  if (length >= 1 && length <= MAX_SEED_LENGTH) return { ok: true, seed };
  return { ok: false, cause: `a seed is 1 to ${MAX_SEED_LENGTH} characters, not ${length}` };
}

/** Whether a seed is a daily game's: a real date of this century, such as `2026-12-25`. */
export function isDaily(seed: string): boolean {
  return /^20\d\d-\d\d-\d\d$/.test(seed) && new Date(seed).getUTCDate() === Number(seed.slice(-2));
}

/**
 * The dice of a seed, for `new PokerDice(seededDice("walnut"))`. They are the same on every platform.
 * @throws RangeError if `parseSeed` refuses the text.
 */
export function seededDice(text: string): DiceSource {
  return fairDealer(seedIn(text));
}

export function seedIn(text: string): string {
  const parsed = parseSeed(text);
  if (!parsed.ok) throw new RangeError(`Not a seed: ${parsed.cause}.`);
  return parsed.seed;
}
