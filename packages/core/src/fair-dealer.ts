import { sha256 } from "@noble/hashes/sha2.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";
import type { DiceSource } from "./poker-dice.js";

/**
 * A roll is the SHA-256 of "SEED ROUND ROLL", and its k-th die that digest's k-th 32-bit word,
 * modulo 6. No face is favoured by more than one part in 700 million. This must never change.
 */
export function fairDealer(seed: string): DiceSource {
  // The dice of one roll are asked for together.
  let last: { text: string; words: DataView } | undefined;
  return (round, roll, k) => {
    const text = `${seed} ${round} ${roll}`;
    if (last?.text !== text) last = { text, words: new DataView(sha256(utf8ToBytes(text)).buffer) };
    return (last.words.getUint32(4 * (k - 1)) % 6) + 1;
  };
}
