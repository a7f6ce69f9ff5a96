import type { GameRecord } from "@poker-dice/core";
import type { SeededRecord, Version } from "../base/game.js";

// How two records of one seed stand to each other.

/** Whether `later` has every move of `earlier`. Holds count once they are rolled on. */
export function continues(later: GameRecord, earlier: GameRecord): boolean {
  return movesOf(later).join("").startsWith(movesOf(earlier).join(""));
}

/** As `continues`, but for a last scoring, which Undo may have changed since. */
export function descends(later: GameRecord, earlier: GameRecord): boolean {
  return movesOf(later).join("").startsWith(movesOf(earlier).slice(0, -1).join(""));
}

/** Whether two records differ in nothing but their headers. */
export function hasSameMoves(a: GameRecord, b: GameRecord): boolean {
  const all = (record: GameRecord): string =>
    `${movesOf(record)} ${record.rounds.at(-1)?.rolls.at(-1)?.held}`;
  return all(a) === all(b);
}

/** Whether two records are one game, at the same or different times. Games with no id go by moves. */
export function isSameGame(a: GameRecord, b: GameRecord): boolean {
  return a.id === b.id && (descends(a, b) || descends(b, a));
}

/** Positive if `a` is the later version of a game. The clock counts only between two rolls. */
export function compareVersions(a: Version, b: Version): number {
  return countRolls(a.record) - countRolls(b.record) || a.saved - b.saved;
}

/** The record, with whatever help another version of it is known to have had. */
export function withHelpOf(record: SeededRecord, other: GameRecord): SeededRecord {
  return {
    ...record,
    hinted: record.hinted || other.hinted,
    repeated: record.repeated || other.repeated,
    corrected: Math.max(record.corrected ?? 0, other.corrected ?? 0) || undefined,
  };
}

export function countRolls({ rounds }: GameRecord): number {
  return rounds.reduce((sum, { rolls }) => sum + rolls.length, 0);
}

/** Each roll, with the holds before it, and each round's category. */
export function movesOf({ rounds }: GameRecord): string[] {
  return rounds.flatMap(({ rolls, category }) => [
    ...rolls.map(({ dice }, index) => `${rolls[index - 1]?.held ?? ""} ${dice};`),
    category ?? "",
  ]);
}
