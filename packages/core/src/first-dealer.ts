import type { DiceSource } from "./poker-dice.js";

// Some of this dealer's dice repeat earlier ones, so it begins no game. Stored games and sent links
// rest on it, so the arithmetic here must never change.

export function firstDealer(seed: string): DiceSource {
  const start = [...seed].reduce<State>(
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
