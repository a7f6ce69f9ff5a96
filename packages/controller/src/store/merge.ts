import { countRolls } from "../base/moves.js";
import { isNoteKey, type Item } from "./backup-format.js";
import { survivor } from "./copies.js";
import { familyIn, familyOf, keyOf, tombstoneKey, slotIn } from "./keys.js";
import { laterNote } from "./notes.js";
import { swap } from "./safe-storage.js";
import { mergeTombstones, readFamily, wasDeleted } from "./slots.js";
import type { Storage } from "./storage.js";
import { headerOf, makeStored, parseStored } from "./stored-game.js";

// Takes in texts that were written somewhere else. Everything here rejects if storage does.

type Texts = Pick<Storage, "read" | "update">;

/**
 * Puts each of a seed's games over a copy that it replaces, or else in a free slot.
 * @param held What the family's slots hold, which is kept up to date.
 */
export async function mergeFamily(
  storage: Texts,
  family: string,
  games: readonly string[],
  held: Map<string, string>,
  now: number,
): Promise<void> {
  for (const text of games.toSorted((a, b) => (turnOf(a) < turnOf(b) ? -1 : 1))) {
    for (;;) {
      const outcomes = [...held].map(([key, ours]) => ({
        key,
        ours,
        stays: textThatStays(ours, text, now),
      }));
      if (outcomes.some(({ ours, stays }) => stays === ours)) break;
      let key = outcomes.find(({ stays }) => stays === text)?.key;
      for (let attempt = 1; key === undefined; attempt++)
        if (!held.has(keyOf(`${family}-${attempt}`))) key = keyOf(`${family}-${attempt}`);
      // Another window may have written there meanwhile. Either way, the next turn looks again.
      const found = await swap(storage, key, held.get(key), text);
      const holds = found === held.get(key) ? text : found;
      if (holds === undefined) held.delete(key);
      else held.set(key, holds);
    }
  }
}

export function mergeNote(storage: Texts, [key, text]: Item, now: number): Promise<void> {
  return storage.update(key, (ours) =>
    key.startsWith("played/") ? mergeTombstones(ours, text) : laterNote(ours, text, now),
  );
}

/**
 * Takes in a write that had to wait outside storage, where other windows may have written since.
 * @param over What its writer last saw at the key. Nothing, if that was empty or could not be read.
 */
export async function mergeLate(
  storage: Texts,
  [key, text]: Item,
  over: string | undefined,
  now: number,
): Promise<void> {
  if (isNoteKey(key)) return mergeNote(storage, [key, text], now);
  const [slot, ours, found] = [slotIn(key), parseStored(text), await storage.read(key)];
  const write = (): Promise<void> => storage.update(key, () => text);
  if (slot === undefined || !ours.ok) return write();
  const isTaken = (found ?? (await storage.read(tombstoneKey(slot)))) !== undefined;
  if (!isTaken || (found !== undefined && found === over)) return write();

  const theirs = parseStored(found ?? "");
  const isOurs = theirs.ok && theirs.record.id === ours.record.id;
  if (!isOurs && over !== undefined && (await wasDeleted(storage, { slot, record: ours.record })))
    return;
  let late = text;
  // It was taken for a first attempt only because the first could not be read.
  if (!isOurs && over === undefined && !ours.record.guest)
    late = makeStored({ ...ours.record, repeated: true }, ours.saved);
  // Of two that have parted, a reload is to find the one further on.
  if (
    isOurs &&
    !survivor(ours, theirs, now) &&
    countRolls(ours.record) > countRolls(theirs.record)
  ) {
    await write();
    late = theirs.text;
  }
  const family = familyIn(key) ?? familyOf(ours.record.seed, Boolean(ours.record.guest));
  await mergeFamily(storage, family, [late], await readFamily(storage, family), now);
}

/** A seed's first free slot may be on the table, so it goes to the first attempt that ended first. */
function turnOf(text: string): string {
  return `${headerOf({ text }, "repeated") ? 2 : 1} ${headerOf({ text }, "finished") ?? "never"}`;
}

/** The same whichever is given first. Nothing, if both are to be kept. */
function textThatStays(one: string, other: string, now: number): string | undefined {
  if (one === other) return one;
  if (headerOf({ text: one }, "game-id") !== headerOf({ text: other }, "game-id")) return undefined;
  const [a, b] = [one, other].sort().map(parseStored);
  return a?.ok && b?.ok ? survivor(a, b, now)?.text : undefined;
}
