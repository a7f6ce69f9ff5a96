import type { GameRecord } from "@poker-dice/core";
import { isFinished, lastScoring, type SeededRecord, type Version } from "../base/game.js";
import { markOfLine, movesOf, sharedMoves, timesUndone, withUndone } from "../base/line.js";
import { continues } from "./lineage.js";
import { believed } from "./time.js";

// The one rule for versions of a game, wherever two meet:
//
//   A version gives way only to one that has each of its moves, or has taken it back.
//   Otherwise both are kept. Of a seed's games, the one that was finished first ranks.

/** A version, stored or not. */
export type Candidate = Omit<Version, "text">;

/** Whether `a` makes `b` needless. Two with the same moves may each do so. */
export function supersedes(a: Candidate, b: Candidate): boolean {
  if (!isOneGame(a.record, b.record) || tookBack(b, a)) return false;
  return continues(a.record, b.record) || tookBack(a, b);
}

/** The version that stands, knowing all that the other knew. Nothing, if both are to be kept. */
export function joined(a: Candidate, b: Candidate, now: number): Candidate | undefined {
  // With the same moves, only the holds can differ, and there the clock decides.
  const [later, earlier] = believed(a.saved, now) >= believed(b.saved, now) ? [a, b] : [b, a];
  const [kept, dropped] = supersedes(later, earlier) ? [later, earlier] : [earlier, later];
  if (!supersedes(kept, dropped)) return undefined;
  return { record: knowing(kept.record, dropped.record), saved: kept.saved };
}

/** The record, with what another version knows of the game: its help, its take-backs and its end. */
export function knowing(record: SeededRecord, other: GameRecord): SeededRecord {
  const marks = (other.undone ?? []).filter(
    (mark, at, all) => at - all.indexOf(mark) >= timesUndone(record, mark),
  );
  const finished = Math.min(record.finished ?? Infinity, other.finished ?? Infinity);
  return {
    ...withUndone(record, marks),
    id: record.id ?? other.id,
    hinted: record.hinted || other.hinted,
    repeated: record.repeated || other.repeated,
    corrected: Math.max(record.corrected ?? 0, other.corrected ?? 0) || undefined,
    finished: finished === Infinity ? undefined : finished,
  };
}

/** Whether `a` was finished before `b`, and so has the better claim to their seed's rank. */
export function precedes(a: Candidate, b: Candidate): boolean {
  const [first, second] = [finishOf(a), finishOf(b)];
  const name = ({ record }: Candidate): string => `${movesOf(record)} ${record.id}`;
  return first < second || (first === second && name(a) < name(b));
}

function finishOf({ record, saved }: Candidate): number {
  return record.finished ?? (isFinished(record) ? saved : Infinity);
}

/** The first release gave no ids, and drops one when it stores a game. */
function isOneGame(a: SeededRecord, b: SeededRecord): boolean {
  if (a.seed !== b.seed) return false;
  if (a.id !== undefined && b.id !== undefined) return a.id === b.id;
  return !a.repeated === !b.repeated && (a.id === b.id || a.date === b.date);
}

/** Whether `a` once had all of `b`'s moves, and took the last one back after `b` made it. */
function tookBack(a: Candidate, b: Candidate): boolean {
  const moves = movesOf(b.record);
  const mark = markOfLine(moves);
  if (timesUndone(a.record, mark) > timesUndone(b.record, mark)) return true;
  // An older release's Undo left no mark. It shows as a last scoring that play went on without.
  return (
    Boolean(a.forgetful || b.forgetful) &&
    lastScoring(b.record) !== undefined &&
    sharedMoves(a.record, b.record) === moves.length - 1 &&
    a.record.rounds.length > b.record.rounds.length &&
    a.saved > b.saved
  );
}
