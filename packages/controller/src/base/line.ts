import type { GameRecord } from "@poker-dice/core";
import { fingerprint } from "./fingerprint.js";

// A line of play is a game's moves from its first roll.

/** Keeps a record far below the size that can be read. Past it, a merge may keep a game twice. */
const MAX_MARKS = 2000;

/** Each roll, with the holds before it, and each scoring. Holds count once they are rolled on. */
export function movesOf({ rounds }: GameRecord): string[] {
  return rounds.flatMap(({ rolls, category }) => [
    ...rolls.map(({ dice }, index) => `${rolls[index - 1]?.held ?? ""} ${dice};`),
    ...(category ? [category] : []),
  ]);
}

/** How many moves two records share before they part. */
export function sharedMoves(a: GameRecord, b: GameRecord): number {
  const [ours, theirs] = [movesOf(a), movesOf(b)];
  const parting = ours.findIndex((move, at) => move !== theirs[at]);
  return parting < 0 ? ours.length : parting;
}

/** Stands for a line in a record's `undone`, so it must never change. */
export function markOfLine(moves: readonly string[]): string {
  return fingerprint(moves.join(""))
    .slice(0, 8)
    .replace(/./g, (digit) => "bdgjkmnpqrtvwxyz"[parseInt(digit, 16)]!);
}

/** How often the player has taken back a line's last move. It may have been made again since. */
export function timesUndone({ undone = [] }: GameRecord, mark: string): number {
  return undone.filter((each) => each === mark).length;
}

export function withUndone<T extends GameRecord>(record: T, marks: readonly string[]): T {
  if (marks.length === 0) return record;
  return { ...record, undone: [...(record.undone ?? []), ...marks].slice(0, MAX_MARKS).sort() };
}
