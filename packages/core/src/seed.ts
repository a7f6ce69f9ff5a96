import { fairDealer } from "./fair-dealer.js";
import { firstDealer } from "./first-dealer.js";
import type { DiceSource } from "./poker-dice.js";

const MAX_SEED_LENGTH = 64;
const FIRST_FAIR_DAY = "2027-01-01";

/** A seed that starts so has the fair dealer: `d6-walnut`. */
export const FAIR_PREFIX = "d6-";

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
 * The dice of a seed, for `new PokerDice(seededDice("d6-walnut"))`. They are the same on every
 * platform. A seed that starts with `FAIR_PREFIX`, or is a date from 2027 on, has the fair dealer.
 * @throws RangeError if `parseSeed` refuses the text.
 */
export function seededDice(text: string): DiceSource {
  return dealersOf(text)[0];
}

/** A seed's dealer, and then the one that releases without a fair dealer gave it, if that differs. */
export function dealersOf(text: string): [own: DiceSource, former?: DiceSource] {
  const parsed = parseSeed(text);
  if (!parsed.ok) throw new RangeError(`Not a seed: ${parsed.cause}.`);
  const { seed } = parsed;
  const isFair = seed.startsWith(FAIR_PREFIX) || (isDaily(seed) && seed >= FIRST_FAIR_DAY);
  return isFair ? [fairDealer(seed), firstDealer(seed)] : [firstDealer(seed)];
}
