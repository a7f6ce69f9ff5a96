import { isFairFinish, isFinished, type Copy } from "../base/game.js";
import { continues, hasSameMoves, movesOf, sharedMoves } from "../base/moves.js";
import { hasOwnDice, isTyped } from "../base/seeds.js";
import { clampTime } from "./time.js";

// The rule for Restore, Open and a sync tool's copies:
//
//   A copy replaces another only if it is the same game, has all of its moves, and admits to all of
//   its help. Otherwise both are kept.
//   Of a seed's first attempts, the one finished first is the one that can rank.

export function replaces(a: Copy, b: Copy): boolean {
  if (!isSameGame(a, b) || !continues(a.record, b.record)) return false;
  // Help that only a copy had is no part of a game that was finished without it.
  return b.record.hinted ? !!a.record.hinted : !(a.record.hinted && isFairFinish(b.record));
}

/** The copy that stays, or nothing if both do. */
export function survivor<T extends Copy>(a: T, b: T, now = Infinity): T | undefined {
  // This order matters only where each replaces the other.
  const lead =
    (b.record.finished ?? Infinity) - (a.record.finished ?? Infinity) ||
    (a.record.corrected ?? 0) - (b.record.corrected ?? 0) ||
    clampTime(a.saved, now) - clampTime(b.saved, now);
  const [first, second] = lead < 0 ? [b, a] : [a, b];
  if (replaces(first, second)) return first;
  return replaces(second, first) ? second : undefined;
}

/** Whether `a` was finished before `b`. Every device must give one answer, so a tie has one too. */
export function finishedFirst(a: Copy, b: Copy): boolean {
  const [first, second] = [a, b].map(({ record, saved }) =>
    isFinished(record) ? (record.finished ?? saved) : Infinity,
  );
  const name = ({ record }: Copy): string => `${!!record.hinted} ${movesOf(record)} ${record.id}`;
  return first! < second! || (first === second && name(a) < name(b));
}

/** Whether play on this device may have led from `before` to `after`, with Undo or without. */
export function mayFollow(after: Copy, before: Copy, now: number): boolean {
  const kept = hasOwnDice(before.record) ? 0 : movesOf(before.record).length - 1;
  return (
    after.record.id === before.record.id &&
    clampTime(after.saved, now) >= clampTime(before.saved, now) &&
    sharedMoves(after.record, before.record) >= kept
  );
}

function isSameGame({ record: a, saved }: Copy, { record: b, saved: other }: Copy): boolean {
  if (a.id !== b.id || a.guest !== b.guest || !a.repeated !== !b.repeated) return false;
  // A typed game's seed is made from the moves that it had when it came to a device.
  if (a.seed !== b.seed) return isTyped(a.seed) && isTyped(b.seed) && hasSameMoves(a, b);
  // Replays may well have the same moves, so with no id only their time tells them apart.
  return a.id !== undefined || !a.repeated || saved === other;
}
