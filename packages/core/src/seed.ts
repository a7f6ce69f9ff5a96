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

/**
 * The dice of a seed, for `new PokerDice(seededDice("walnut"))`. They are the same on every
 * platform and in every release, so the arithmetic here must never change.
 * @throws RangeError if `parseSeed` refuses the text.
 */
export function seededDice(text: string): DiceSource {
  const parsed = parseSeed(text);
  if (!parsed.ok) throw new RangeError(`Not a seed: ${parsed.cause}.`);
  const start = [...parsed.seed].reduce<State>(
    (state, char) => absorb(state, char.codePointAt(0)!),
    [1, 2],
  );
  return (round, roll, k) => {
    const [high, low] = [round, roll, k].reduce(absorb, start);
    // 53 bits, so no face is favoured by more than one part in 10^15.
    return (((high >>> 11) * 2 ** 32 + (low >>> 0)) % 6) + 1;
  };
}

type State = readonly [high: number, low: number];

/** Stirs a number into 64 bits of state: three Feistel rounds, so no two states merge. */
function absorb([high, low]: State, value: number): State {
  low ^= scramble(high + value);
  high ^= scramble(low);
  return [high, low ^ scramble(high + 1)];
}

/** Every input bit reaches every output bit. The shifts and multipliers are MurmurHash3's. */
function scramble(bits: number): number {
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}
