import type { GameRecord } from "@poker-dice/core";
import {
  isFairFinish,
  isFinished,
  lastScoring,
  stampsInReach,
  type SeededRecord,
  type Version,
} from "../base/game.js";
import {
  continues,
  digestOf,
  movesOf,
  sharedMoves,
  stampsFrom,
  timesUndone,
  withUndone,
} from "../base/line.js";
import { believed } from "./time.js";

// The one rule for versions of a game, wherever two meet:
//
//   A version gives way only to one that has each of its moves, or saw it and took it back.
//   A fair finish is never joined with practice. Otherwise both are kept.
//   Of a seed's first attempts only the one finished first can rank, even if it had a hint.

/** A version, stored or not. */
export type Candidate = Omit<Version, "text">;

/** Whether `a` makes `b` needless. Two with the same moves may each do so. */
export function supersedes(a: Candidate, b: Candidate): boolean {
  if (!isOneGame(a.record, b.record) || tookBack(b, a)) return false;
  return tookBack(a, b) || (continues(a.record, b.record) && !costsRank(a.record, b.record));
}

/** The version that stays, knowing all that the other knew. Nothing, if both are to be kept. */
export function joined(a: Candidate, b: Candidate, now: number): Candidate | undefined {
  // With the same moves, only the holds can differ, and there the clock decides.
  const [later, earlier] = believed(a.saved, now) >= believed(b.saved, now) ? [a, b] : [b, a];
  const [kept, dropped] = supersedes(later, earlier) ? [later, earlier] : [earlier, later];
  if (!supersedes(kept, dropped)) return undefined;
  return { record: knowing(kept.record, dropped.record), saved: kept.saved };
}

/** The record, with what another version knows of the game: its help, its take-backs and its end. */
export function knowing(record: SeededRecord, other: GameRecord): SeededRecord {
  const finished = Math.min(record.finished ?? Infinity, other.finished ?? Infinity);
  // What happened to a copy is no part of a game that was finished without it.
  const practice = isFairFinish(record) ? record : other;
  return {
    ...withHistoryOf(record, other),
    id: record.id ?? other.id,
    hinted: record.hinted || practice.hinted,
    repeated: record.repeated || practice.repeated,
    corrected: Math.max(record.corrected ?? 0, other.corrected ?? 0) || undefined,
    finished: finished === Infinity ? undefined : finished,
  };
}

/** Whether `a` was finished before `b`, and so has the better claim to their seed's rank. */
export function precedes(a: Candidate, b: Candidate): boolean {
  const [first, second] = [finishOf(a), finishOf(b)];
  // Two that parted after one finish have one time. Then a hint in one costs the other nothing.
  const name = ({ record }: Candidate): string =>
    `${Boolean(record.hinted)} ${movesOf(record)} ${record.id}`;
  return first < second || (first === second && name(a) < name(b));
}

function finishOf({ record, saved }: Candidate): number {
  return isFinished(record) ? (record.finished ?? saved) : Infinity;
}

/** The first release gave no ids, and drops one when it stores a game. */
function isOneGame(a: SeededRecord, b: SeededRecord): boolean {
  if (a.seed !== b.seed) return false;
  if (a.id !== undefined && b.id !== undefined) return a.id === b.id;
  return !a.repeated === !b.repeated && (a.id === b.id || a.date === b.date);
}

/** Whether one is a fair finish and the other is practice, so that one record cannot hold both. */
function costsRank(later: GameRecord, earlier: GameRecord): boolean {
  const isPractice = ({ hinted, repeated }: GameRecord): boolean => Boolean(hinted || repeated);
  if (isPractice(later)) return isFairFinish(earlier);
  // An older release made the finish itself practice when it joined them. That is no other game.
  const isOneFinish = isFinished(earlier) && earlier.finished === later.finished;
  return isPractice(earlier) && !isOneFinish && isFairFinish(later);
}

/** Whether `a` saw the moves of `b` that it lacks, or else `b`'s last, and took them back. */
function tookBack(a: Candidate, b: Candidate): boolean {
  const moves = movesOf(b.record);
  const [last, shared] = [moves.length - 1, sharedMoves(a.record, b.record)];
  if (a.record.stamps && stampsFrom(b.record, last).length > 0)
    return stampsFrom(b.record, Math.min(shared, last)).every((stamp) =>
      timesUndone(a.record, stamp),
    );
  // Without stamps, the same move made twice passes for one.
  const line = digestOf(moves);
  if (timesUndone(a.record, line) > timesUndone(b.record, line)) return true;
  // The oldest releases did not record Undo. It shows as a last scoring that play went on without.
  return (
    Boolean(a.forgetful || b.forgetful) &&
    lastScoring(b.record) !== undefined &&
    shared === last &&
    a.record.rounds.length > b.record.rounds.length &&
    a.saved > b.saved
  );
}

/** The record, having seen all that the other made and took back. So its own Undo reaches both. */
function withHistoryOf(record: SeededRecord, other: GameRecord): SeededRecord {
  const undone = (other.undone ?? []).filter(
    (word, at, all) => at - all.indexOf(word) >= timesUndone(record, word),
  );
  const dropped = stampsFrom(other, sharedMoves(record, other));
  const seen = withUndone(record, [
    ...undone,
    ...dropped.filter((stamp) => !timesUndone(record, stamp)),
  ]);
  const theirs = stampsInReach({ ...seen, stamps: other.stamps });
  if (theirs.length === 0) return seen;
  return { ...seen, stamps: [...new Set([...(record.stamps ?? []), ...theirs])].sort() };
}
