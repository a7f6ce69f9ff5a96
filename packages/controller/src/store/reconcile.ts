import { makeRecord } from "@poker-dice/core";
import { isStarted, type Copy, type Game } from "../base/game.js";
import { continues, hasSameMoves } from "../base/moves.js";
import { mayFollow, survivor } from "./copies.js";
import { keyOf, tombstoneKey } from "./keys.js";
import { swap, type SafeStorage } from "./safe-storage.js";
import { attemptAt, gameIn, isTaken, openSlot, wasDeleted } from "./slots.js";
import { makeStored } from "./stored-game.js";
import { clampTime } from "./time.js";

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
      if (!stored && !isStarted(game.record)) return theirs ? gameIn(slot, theirs) : game;
      const isOurs = theirs !== undefined && theirs.record.id === game.record.id;
      if (stored && !isOurs && (await wasDeleted(host.storage, game))) return "deleted";
      if (theirs) {
        const kept = resolveConflict(next, stored, shown, theirs, now);
        if (!kept) return storeElsewhere(storage, game, isOurs);
        if (makeRecord(kept.record) === makeRecord(theirs.record)) return gameIn(slot, theirs);
        next = kept;
      } else {
        // What could not be read has been set aside, unless it is for another release or other rules.
        if (found !== undefined && (await host.storage.read(key)) === found)
          return storeElsewhere(storage, game, false);
        if (!stored && (await storage.read(tombstoneKey(slot))) !== undefined)
          return storeElsewhere(storage, game, await wasDeleted(host.storage, game));
        found = undefined;
      }
    }
    const text = makeStored(next.record, next.saved);
    const expected = found;
    found = await swap(host.storage, key, expected, text);
    if (found === expected) return gameIn(slot, { ...next, text });
  }
}

/** The window's game, with the time that it is to be stored with. */
function asPlayed({ record, stored }: Game, now: number): Copy {
  // Help alone does not bring a game to the top of History.
  const isSame =
    stored && hasSameMoves(record, stored.record) && record.date === stored.record.date;
  const saved = isSame ? stored.saved : Math.max(now, clampTime(stored?.saved ?? 0, now) + 1);
  return { record, saved };
}

/** What is to stay, when the slot holds a copy that this window has not seen. Nothing, if both. */
function resolveConflict(
  ours: Copy,
  stored: Copy | undefined,
  shown: boolean,
  theirs: Copy,
  now: number,
): Copy | undefined {
  // Two windows have begun one seed.
  if (!stored)
    return (
      survivor(ours, theirs, now) ?? (continues(theirs.record, ours.record) ? theirs : undefined)
    );
  if (shown || !mayFollow(theirs, stored, now)) return survivor(ours, theirs, now);
  // This window has fallen behind. It drops its move, unless the other has made no different one.
  const { record } = ours;
  const agreed = [ours, stored].find((copy) => hasSameMoves(copy.record, theirs.record));
  if (!agreed) return theirs;
  const help = {
    hinted: record.hinted || theirs.record.hinted,
    corrected: Math.max(record.corrected ?? 0, theirs.record.corrected ?? 0) || undefined,
  };
  const latest = agreed === ours ? theirs : ours;
  return { ...latest, record: { ...latest.record, ...help } };
}

/**
 * Stores the game where it is already, or else in the seed's next free slot.
 * @param branched The slot's game is this one, played differently. So this is no second attempt.
 */
async function storeElsewhere(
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
    if (!there || record.id === undefined) continue;
    // A write of ours that came late may have been found to be a second attempt, and put there.
    const moved = { ...record, repeated: record.repeated || there.record.repeated };
    if (survivor<Copy>({ ...ours, record: moved }, there, now))
      return reconcile(storage, { slot, record: moved }, true, there.text);
  }
}
