import {
  isStarted,
  needsSaving,
  type Game,
  type SeededRecord,
  type Version,
} from "../base/game.js";
import { freshId } from "../base/seeds.js";
import {
  compareVersions,
  continues,
  descends,
  hasSameMoves,
  isSameGame,
  withHelpOf,
} from "./lineage.js";
import { keyOf, markOf } from "./names.js";
import { swap, type SafeStorage } from "./safe-storage.js";
import { attemptAt, gameIn, isTaken, openSlot, wasDeleted } from "./slots.js";
import { makeStored } from "./stored-game.js";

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
    let { record } = game;
    let saved = stored?.saved ?? 0;
    if (!stored || found !== stored.text) {
      const theirs = await openSlot(storage, slot, found);
      if (!isStarted(record)) return theirs ? gameIn(slot, theirs) : game;
      const isOurs = theirs !== undefined && theirs.record.id === record.id;
      if (stored && !isOurs && (await wasDeleted(host, game))) return "deleted";
      if (theirs) {
        const winner = judge(game, theirs, shown);
        if (winner === "theirs") return gameIn(slot, theirs);
        if (winner === "both") return moveAside(storage, game, isOurs);
        [record, saved] = [withHelpOf(record, theirs.record), Math.max(saved, theirs.saved)];
      } else {
        // What could not be read has been set aside, unless it is for another release or other rules.
        if (found !== undefined && (await host.storage.read(key)) === found)
          return moveAside(storage, game, false);
        if (!stored && (await storage.read(markOf(slot))) !== undefined)
          return moveAside(storage, game, false);
        found = undefined;
      }
    }
    // Only a move brings a game to the top of History.
    saved = Math.max(
      stored && hasSameMoves(record, stored.record) ? 0 : host.now().getTime(),
      saved + 1,
    );
    const text = makeStored(record, saved);
    const expected = found;
    found = await swap(host.storage, key, expected, text);
    if (found === expected) return gameIn(slot, { text, record, saved });
  }
}

/** Whose version stands, when the slot holds one that this window has not seen. */
function judge(game: Game, theirs: Version, shown: boolean): "ours" | "theirs" | "both" {
  const { record, stored } = game;
  // Two windows have begun one seed, or a file was opened while its game could not be read.
  if (!stored && continues(theirs.record, record)) return "theirs";
  if (!stored)
    return isSameGame(record, theirs.record) && descends(record, theirs.record) ? "ours" : "both";
  if (!isSameGame(stored.record, theirs.record)) return "both";
  // An older copy has been put back, as a sync tool may do.
  if (compareVersions(theirs, stored) < 0) return "ours";
  // No move is at stake, but the mark that a hint has just left may be.
  if (needsSaving(game) && hasSameMoves(record, theirs.record)) return "ours";
  if (!shown || continues(theirs.record, record)) return "theirs";
  return descends(record, theirs.record) ? "ours" : "both";
}

/**
 * Stores the game where it is already, or else in the seed's next free slot. A second line of play
 * does not rank as well.
 */
async function moveAside(
  storage: SafeStorage,
  { record, stored }: Game,
  branched: boolean,
): Promise<Game | "deleted"> {
  const moved: SeededRecord = {
    ...record,
    id: branched ? freshId(storage.host) : record.id,
    repeated: record.repeated || (!record.guest && (branched || !stored)),
  };
  for (let attempt = 1; ; attempt++) {
    const { slot } = attemptAt(record.seed, attempt, Boolean(record.guest));
    if (!(await isTaken(storage.host, slot)))
      return reconcile(storage, { slot, record: moved }, true, undefined);
    const there = await openSlot(storage, slot, await storage.host.storage.read(keyOf(slot)));
    if (there && moved.id !== undefined && isSameGame(moved, there.record))
      return reconcile(storage, { slot, record }, true, there.text);
  }
}
