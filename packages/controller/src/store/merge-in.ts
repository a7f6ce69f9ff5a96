import { makeRecord } from "@poker-dice/core";
import { countRolls } from "../base/line.js";
import { isNoteKey, type Item } from "./backup-format.js";
import { familyIn, familyOf, keyOf, traceKeyOf, slotIn } from "./names.js";
import { laterNote } from "./notes.js";
import { swap } from "./safe-storage.js";
import { joinTraces, readFamily, wasDeleted } from "./slots.js";
import type { Storage } from "./storage.js";
import { headerOf, makeStored, parseStored, versionOf } from "./stored-game.js";
import { joined, supersedes } from "./versions.js";

// Takes in texts that were written somewhere else. Everything here rejects if storage does.

type Texts = Pick<Storage, "read" | "update">;

/**
 * Puts each of a seed's games over its earlier self, or else in a free slot.
 * @param held What the family's slots hold, which is kept up to date.
 */
export async function mergeFamily(
  storage: Texts,
  family: string,
  games: readonly string[],
  held: Map<string, string>,
  now: number,
): Promise<void> {
  // Games that come together are different games, however alike, unless an id says otherwise.
  const taken = new Set<string>();
  const idOf = (text: string): string | undefined => headerOf({ text }, "game-id");
  const find = (test: (text: string, key: string) => unknown): string | undefined =>
    [...held].find(([key, text]) => test(text, key))?.[0];
  const changed = games.filter((text) => {
    const key = find((ours, at) => !taken.has(at) && ours === text);
    return key === undefined || !taken.add(key);
  });

  for (const text of changed.sort((a, b) => (turnOf(a) < turnOf(b) ? -1 : 1))) {
    const id = idOf(text);
    for (;;) {
      // An older version may continue a hinted copy too, but belongs to the game that went on from it.
      let key =
        find((ours) => id && idOf(ours) === id && covers(ours, text)) ??
        find((ours) => id && idOf(ours) === id && mergeGame(ours, text, now)) ??
        find((ours, at) => !taken.has(at) && !(id && idOf(ours)) && mergeGame(ours, text, now));
      for (let attempt = 1; key === undefined; attempt++)
        if (!held.has(keyOf(`${family}-${attempt}`))) key = keyOf(`${family}-${attempt}`);
      const before = held.get(key);
      const after = before === undefined ? text : mergeGame(before, text, now)!;
      const found = after === before ? before : await swap(storage, key, before, after);
      if (found === before) {
        held.set(key, after);
        taken.add(key);
        break;
      }
      // Another window has written there meanwhile.
      if (found === undefined) held.delete(key);
      else held.set(key, found);
    }
  }
}

export function mergeNote(storage: Texts, [key, text]: Item, now: number): Promise<void> {
  return storage.update(key, (ours) =>
    key.startsWith("played/") ? joinTraces(ours, text) : laterNote(ours, text, now),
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
  const isTaken = (found ?? (await storage.read(traceKeyOf(slot)))) !== undefined;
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
  if (isOurs && !joined(ours, theirs, now) && countRolls(ours.record) > countRolls(theirs.record)) {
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

function covers(ours: string, theirs: string): boolean {
  return supersedes(versionOf({ text: ours }), versionOf({ text: theirs }));
}

/** The version that stays, whichever is given first. Nothing, if both are to be kept. */
function mergeGame(one: string, other: string, now: number): string | undefined {
  if (one === other) return one;
  const [a, b] = [one, other].sort().map(parseStored);
  if (!a?.ok || !b?.ok) return undefined;
  const kept = joined(a, b, now);
  if (!kept) return undefined;
  const same = [a, b].find(
    ({ record, saved }) => saved === kept.saved && makeRecord(record) === makeRecord(kept.record),
  );
  return same?.text ?? makeStored(kept.record, kept.saved);
}
