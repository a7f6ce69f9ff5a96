import type { GameRecord } from "@poker-dice/core";
import { movesOf, sharedMoves } from "../base/line.js";

// How the moves of two records stand to each other, whatever their headers say.

export { movesOf };

/** Whether `later` has every move of `earlier`. */
export function continues(later: GameRecord, earlier: GameRecord): boolean {
  return sharedMoves(later, earlier) === movesOf(earlier).length;
}

/** Whether two records differ in nothing but their headers. */
export function hasSameMoves(a: GameRecord, b: GameRecord): boolean {
  const all = (record: GameRecord): string =>
    `${movesOf(record)} ${record.rounds.at(-1)?.rolls.at(-1)?.held}`;
  return all(a) === all(b);
}

export function countRolls({ rounds }: GameRecord): number {
  return rounds.reduce((sum, { rolls }) => sum + rolls.length, 0);
}
