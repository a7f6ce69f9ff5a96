import { makeRecord } from "@poker-dice/core";
import { isFinished, needsSaving, wasStarted, type Game, type Version } from "../base/game.js";
import { continues, hasSameMoves } from "../base/line.js";
import { keyOf, traceKeyOf } from "./names.js";
import { swap, type SafeStorage } from "./safe-storage.js";
import { attemptAt, gameIn, isTaken, openSlot, wasDeleted } from "./slots.js";
import { makeStored } from "./stored-game.js";
import { believed } from "./time.js";
import { joined, knowing, type Candidate } from "./versions.js";

/**
 * Makes a window's game and its slot agree, and resolves to the game that the window then has.
 * Rejects if storage does.
 * @param shown Whether the player has seen the moves that are not stored. If not, they can be dropped.
 * @param found What the slot is thought to hold. Nothing is written unless it does.
 */
export async function reconcile(
  storage: SafeStorage,
  game: Game,
  shown: boolean,
  found: string | undefined,
): Promise<Game | "deleted"> {
  const { host } = storage;
  const { slot, stored } = game;
  const key = keyOf(slot);
  for (;;) {
    const now = host.now().getTime();
    let next = asPlayed(game, now);
    if (!stored || found !== stored.text) {
      const theirs = await openSlot(storage, slot, found);
      if (!wasStarted(game.record)) return theirs ? gameIn(slot, theirs) : game;
      const isOurs = theirs !== undefined && theirs.record.id === game.record.id;
      if (stored && !isOurs && (await wasDeleted(host.storage, game))) return "deleted";
      if (theirs) {
        const kept = judge(next, stored, shown, theirs, now);
        if (!kept) return moveAside(storage, game, isOurs);
        if (makeRecord(kept.record) === makeRecord(theirs.record)) return gameIn(slot, theirs);
        next = kept;
      } else {
        // What could not be read has been set aside, unless it is for another release or other rules.
        if (found !== undefined && (await host.storage.read(key)) === found)
          return moveAside(storage, game, false);
        if (!stored && (await storage.read(traceKeyOf(slot))) !== undefined)
          return moveAside(storage, game, await wasDeleted(host.storage, game));
        found = undefined;
      }
    }
    const text = makeStored(next.record, next.saved);
    const expected = found;
    found = await swap(host.storage, key, expected, text);
    if (found === expected) return gameIn(slot, { ...next, text });
  }
}

/** The window's game, with the times that it is to be stored with. */
function asPlayed(game: Game, now: number): Candidate {
  const { record, stored } = game;
  // Only a move brings a game to the top of History.
  const saved =
    stored && hasSameMoves(record, stored.record)
      ? stored.saved
      : Math.max(now, believed(stored?.saved ?? 0, now) + 1);
  const isClaim = isFinished(record) && !record.guest && !record.repeated;
  const ends = isClaim && record.finished === undefined && needsSaving(game);
  return { record: ends ? { ...record, finished: saved } : record, saved };
}

/** What is to stay, when the slot holds a version that this window has not seen. Nothing, if both. */
function judge(
  ours: Candidate,
  stored: Version | undefined,
  shown: boolean,
  theirs: Version,
  now: number,
): Candidate | undefined {
  // Two windows have begun one seed.
  if (!stored)
    return (
      joined(ours, theirs, now) ?? (continues(theirs.record, ours.record) ? theirs : undefined)
    );
  if (shown || hasSameMoves(ours.record, theirs.record)) return joined(ours, theirs, now);
  // A move that nobody has seen stands only if the version that it was made on does.
  const seen = joined(theirs, stored, now);
  if (!seen || hasSameMoves(seen.record, theirs.record)) return seen;
  return { ...ours, record: knowing(ours.record, seen.record) };
}

/**
 * Stores the game where it is already, or else in the seed's next free slot.
 * @param branched The slot's game is this one, played differently. So this is no second attempt.
 */
async function moveAside(
  storage: SafeStorage,
  game: Game,
  branched: boolean,
): Promise<Game | "deleted"> {
  const { record, stored } = game;
  const now = storage.host.now().getTime();
  const ours = asPlayed(game, now);
  const repeated = record.repeated || (!record.guest && !branched && !stored);
  for (let attempt = 1; ; attempt++) {
    const { slot } = attemptAt(record.seed, attempt, Boolean(record.guest));
    if (!(await isTaken(storage.host, slot)))
      return reconcile(storage, { slot, record: { ...ours.record, repeated } }, true, undefined);
    const there = await openSlot(storage, slot, await storage.host.storage.read(keyOf(slot)));
    if (there && record.id !== undefined && joined(ours, there, now))
      return reconcile(storage, { slot, record }, true, there.text);
  }
}
