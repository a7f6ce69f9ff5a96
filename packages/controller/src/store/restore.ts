import { continues } from "../base/moves.js";
import { causeOf, count, sentences } from "../base/words.js";
import { parseBackup, type Item } from "./backup-format.js";
import { entriesIn, listed, type Entry } from "./listing.js";
import { mergeFamily, mergeNote } from "./merge.js";
import { familyIn, familyOf, keyOf } from "./keys.js";
import { collect } from "./safe-storage.js";
import { dedupe } from "./dedupe.js";
import { deleteSlot, readFamily } from "./slots.js";
import type { IncomingFile, StorageHost } from "./storage.js";
import { copyOf, makeStored, recordOf } from "./stored-game.js";
import { restoreSummary } from "./restore-summary.js";

/** Writes that are under way at once. */
const BATCH = 250;

type Texts = Map<string, string>;

/**
 * Merges a backup into storage, and resolves to what was new, in words.
 * @throws Error, in a sentence, if the file is not sound or storage fails.
 */
export async function restore(host: StorageHost, file: IncomingFile): Promise<string> {
  const { storage } = host;
  let before: Texts | undefined;
  const after: Texts = new Map();
  try {
    const items = parseBackup(file);
    before = await collect(storage, "games/");
    for (const [key, text] of before) after.set(key, text);
    const [now, families] = [host.now().getTime(), byFamily(before)];
    const jobs = [
      ...[...byFamily(items)].map(([family, games]) => async () => {
        const held = new Map(families.get(family));
        const texts = games.map(([, text]) => text);
        await mergeFamily(storage, family, texts, held, now).finally(() => {
          for (const [key, text] of held) after.set(key, text);
        });
      }),
      ...items.filter(([key]) => !familyIn(key)).map((note) => () => mergeNote(storage, note, now)),
    ];
    for (let done = 0; done < jobs.length; done += BATCH) {
      if (done > 0)
        host.showProgress(
          `Restoring: ${count(after.size - before.size, "new game")} so far`,
          done / jobs.length,
        );
      const results = await Promise.allSettled(jobs.slice(done, done + BATCH).map((job) => job()));
      for (const result of results) if (result.status === "rejected") throw result.reason;
    }
    await claimGuests(host, after);
    await storage.flush?.();
    return `Restored ${file.name}: ${restoreSummary(items, shown(before), shown(after))}`;
  } catch (error) {
    const partial =
      before &&
      `${count(shown(after).length - shown(before).length, "game")} came in before that; restore it again for the rest.`;
    throw new Error(sentences(`Cannot restore ${file.name}: ${causeOf(error)}.`, partial), {
      cause: error,
    });
  }
}

/** A finished save that was opened before its backup came was taken for somebody else's. */
async function claimGuests(host: StorageHost, texts: Texts): Promise<void> {
  const guests = entriesIn([...texts].filter(([key]) => key.includes("-guest-")));
  for (const entry of guests.filter(({ guest }) => guest === "file")) {
    const { record, saved } = copyOf(entry);
    const family = familyOf(record.seed);
    const held = await readFamily(host.storage, family);
    const isMine = entriesIn(held)
      .map(recordOf)
      .some((own) => own.id === record.id && (own.id !== undefined || continues(own, record)));
    if (!isMine) continue;
    // One with no id has no move that the player lacks.
    const own = record.id === undefined ? [] : [makeStored({ ...record, guest: undefined }, saved)];
    await mergeFamily(host.storage, family, own, held, host.now().getTime());
    await deleteSlot(host, entry.slot, record);
    texts.delete(keyOf(entry.slot));
    for (const [key, text] of held) texts.set(key, text);
  }
}

function shown(texts: Texts): Entry[] {
  return listed(dedupe(entriesIn(texts)));
}

function byFamily(items: Iterable<Item>): Map<string, Item[]> {
  const families = new Map<string, Item[]>();
  for (const item of items) {
    const family = familyIn(item[0]);
    if (family) families.set(family, [...(families.get(family) ?? []), item]);
  }
  return families;
}
