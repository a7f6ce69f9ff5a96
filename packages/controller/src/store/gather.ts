import { MAX_RECORD_BYTES } from "@poker-dice/core";
import { causeOf, count } from "../base/words.js";
import { isNoteKey, makeBackup, NOTE_FOLDERS, type Item } from "./backup-format.js";
import type { Library } from "./library.js";
import { withoutCopies, type Entry } from "./listing.js";
import { familyIn, familyOf, keyOf, slotIn } from "./names.js";
import { collect, type SafeStorage } from "./safe-storage.js";
import { makeStored, parseStored, recordOf, summarise, trustedSummary } from "./stored-game.js";

/**
 * Everything that the player has, as the text of a backup.
 * @throws Error, in a sentence, if storage cannot be read: half a backup would pass for a whole one.
 */
export async function gather(
  library: Library,
): Promise<{ text: string; games: number; summary: string }> {
  try {
    const [games, notes] = [await gatherGames(library), await gatherNotes(library.storage)];
    const summary = `Backed up ${count(games.length, "game")}.`;
    return { text: makeBackup([...games, ...notes]), games: games.length, summary };
  } catch (error) {
    throw new Error(`Cannot back up: ${causeOf(error)}.`, { cause: error });
  }
}

async function gatherGames(library: Library): Promise<Item[]> {
  const { host } = library.storage;
  const texts = await collect(host.storage, "games/", (read) =>
    host.showProgress(`Read ${count(read, "game")}`, 0),
  );
  for (const { slot, record } of library.unsaved)
    texts.set(keyOf(slot), makeStored(record, host.now().getTime()));

  const entries: Entry[] = [];
  /** Games for a newer release or for other rules, which go as they are. */
  const sealed: Item[] = [];
  for (const [key, text] of texts) {
    const slot = slotIn(key);
    if (slot === undefined || text.length > MAX_RECORD_BYTES) continue;
    const summary = trustedSummary(text);
    const stored = summary ? undefined : parseStored(text);
    if (summary) entries.push({ ...summary, slot, text });
    else if (stored?.ok) entries.push({ ...summarise(stored.record, stored.saved), slot, text });
    else if (stored?.reason !== "invalid")
      sealed.push([familyIn(key) ? key : firstKey(slot), text]);
  }
  const games = withoutCopies(entries).map(({ slot, text, guest }): Item => {
    const key = keyOf(slot);
    return [familyIn(key) ? key : firstKey(recordOf({ text }).seed, Boolean(guest)), text];
  });
  return [...games, ...sealed];
}

/** Restore goes by a key's family alone, so the number need not be free. */
function firstKey(seed: string, guest = false): string {
  return keyOf(`${familyOf(seed, guest)}-1`);
}

async function gatherNotes(storage: SafeStorage): Promise<Item[]> {
  const notes = new Map<string, string>();
  for (const folder of NOTE_FOLDERS)
    for (const [key, text] of await collect(storage.host.storage, folder)) notes.set(key, text);
  for (const [key, text] of storage.waiting) notes.set(key, text);
  return [...notes].filter(([key, text]) => isNoteKey(key) && text.length <= MAX_RECORD_BYTES);
}
