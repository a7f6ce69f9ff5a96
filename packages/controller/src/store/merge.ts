import { makeRecord } from "@poker-dice/core";
import { causeOf, count, grouped, sentences } from "../base/words.js";
import { parseBackup, type Item } from "./backup-format.js";
import { compareVersions, isSameGame, withHelpOf } from "./lineage.js";
import { familyIn, keyOf } from "./names.js";
import { laterNote } from "./notes.js";
import { collect, swap } from "./safe-storage.js";
import { joinMarks } from "./slots.js";
import type { IncomingFile, Storage, StorageHost } from "./storage.js";
import { makeStored, parseStored } from "./stored-game.js";

/** Writes that are under way at once. */
const BATCH = 250;

interface Tally {
  added: number;
  advanced: number;
}

/**
 * Merges a backup into storage, and resolves to a sentence on what was new.
 * @throws Error, in a sentence, if the file is not sound or storage fails.
 */
export async function merge(host: StorageHost, file: IncomingFile): Promise<string> {
  const tally: Tally = { added: 0, advanced: 0 };
  let begun = false;
  try {
    const items = parseBackup(file);
    const held = byFamily(await collect(host.storage, "games/"));
    const families = [...byFamily(items)];
    const jobs = [
      ...families.map(
        ([family, games]) =>
          () =>
            mergeFamily(host.storage, family, games, new Map(held.get(family)), tally),
      ),
      ...items.filter(([key]) => !familyIn(key)).map((note) => () => mergeNote(host.storage, note)),
    ];
    for (let done = 0; done < jobs.length; done += BATCH) {
      begun = true;
      if (done > 0)
        host.showProgress(
          `Restoring: ${count(tally.added, "new game")} so far`,
          done / jobs.length,
        );
      const results = await Promise.allSettled(jobs.slice(done, done + BATCH).map((job) => job()));
      for (const result of results) if (result.status === "rejected") throw result.reason;
    }
    const all = families.reduce((sum, [, games]) => sum + games.length, 0);
    const further = tally.advanced > 0 ? `, ${count(tally.advanced, "game")} further on` : "";
    return `Restored ${file.name}: ${count(tally.added, "new game")} of ${grouped(all)}${further}.`;
  } catch (error) {
    const partial =
      begun && `${count(tally.added, "game")} came in before that; restore it again for the rest.`;
    throw new Error(sentences(`Cannot restore ${file.name}: ${causeOf(error)}.`, partial), {
      cause: error,
    });
  }
}

function byFamily(items: Iterable<Item>): Map<string, Item[]> {
  const families = new Map<string, Item[]>();
  for (const item of items) {
    const family = familyIn(item[0]);
    if (family) families.set(family, [...(families.get(family) ?? []), item]);
  }
  return families;
}

/** Puts each of a seed's games over its earlier self, or else in a free slot. */
async function mergeFamily(
  storage: Storage,
  family: string,
  games: readonly Item[],
  held: Map<string, string>,
  tally: Tally,
): Promise<void> {
  // The games of one backup are different games, however alike, so each takes a slot of its own.
  const taken = new Set<string>();
  const freeWith = (test: (text: string) => boolean): string | undefined =>
    [...held].find(([key, text]) => !taken.has(key) && test(text))?.[0];
  const changed = games.filter(([, text]) => {
    const key = freeWith((ours) => ours === text);
    return key === undefined || !taken.add(key);
  });

  for (const [, text] of changed) {
    for (;;) {
      let key = freeWith((ours) => mergeGame(ours, text) !== undefined);
      for (let attempt = 1; key === undefined; attempt++)
        if (!held.has(keyOf(`${family}-${attempt}`))) key = keyOf(`${family}-${attempt}`);
      const before = held.get(key);
      const after = before === undefined ? text : mergeGame(before, text)!;
      const found = after === before ? before : await swap(storage, key, before, after);
      if (found === before) {
        if (after !== before) tally[before === undefined ? "added" : "advanced"]++;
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

/** The later of two versions of one game, whichever is given first. Nothing, if they are two games. */
function mergeGame(one: string, other: string): string | undefined {
  if (one === other) return one;
  const [a, b] = [one, other].sort().map(parseStored);
  if (!a?.ok || !b?.ok || !isSameGame(a.record, b.record)) return undefined;
  // With no id, a second attempt can look like the first.
  if (a.record.id === undefined && a.record.repeated !== b.record.repeated) return undefined;
  const [later, earlier] = compareVersions(a, b) > 0 ? [a, b] : [b, a];
  const record = withHelpOf(later.record, earlier.record);
  return makeRecord(record) === makeRecord(later.record)
    ? later.text
    : makeStored(record, later.saved);
}

function mergeNote(storage: Storage, [key, text]: Item): Promise<void> {
  return storage.update(key, (ours) =>
    (key.startsWith("played/") ? joinMarks : laterNote)(ours, text),
  );
}
