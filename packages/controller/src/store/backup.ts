import { MAX_RECORD_BYTES } from "@poker-dice/core";
import { causeOf, count, sentences } from "../base/words.js";
import { isNoteKey, makeBackup, NOTE_FOLDERS, type Item } from "./backup-format.js";
import type { Library } from "./library.js";
import { entriesIn, listed } from "./listing.js";
import { familyIn, familyOf, keyOf, slotIn } from "./keys.js";
import { collect, type SafeStorage } from "./safe-storage.js";
import { dedupe } from "./dedupe.js";
import { makeStored, parseStored, recordOf } from "./stored-game.js";

/**
 * Everything that the player has, as the text of a backup. It counts the games that History lists.
 * @throws Error, in a sentence, if storage cannot be read: half a backup would pass for a whole one.
 */
export async function backUp(
  library: Library,
): Promise<{ text: string; items: Item[]; summary: string }> {
  try {
    const { items, games, sealed, damaged } = await gameItems(library);
    const summary = sentences(
      `Backed up ${count(games, "game")}${sealed > 0 ? `, and ${sealed} for another release or other rules` : ""}.`,
      damaged > 0 && `Left out ${count(damaged, "damaged game")}.`,
    );
    items.push(...(await noteItems(library.storage)));
    return { text: makeBackup(items), items, summary };
  } catch (error) {
    throw new Error(`Cannot back up: ${causeOf(error)}.`, { cause: error });
  }
}

async function gameItems(
  library: Library,
): Promise<{ items: Item[]; games: number; sealed: number; damaged: number }> {
  const { host } = library.storage;
  const texts = await collect(host.storage, "games/", (read) =>
    host.showProgress(`Read ${count(read, "game")}`, 0),
  );
  for (const { slot, record } of library.unsaved)
    texts.set(keyOf(slot), makeStored(record, host.now().getTime()));

  const entries = entriesIn([...texts].filter(([, text]) => text.length <= MAX_RECORD_BYTES));
  for (const { slot } of entries) texts.delete(keyOf(slot));
  const unread = [...texts].filter(([key]) => slotIn(key) !== undefined);
  // Games for a newer release or for other rules go as they are.
  const sealed = unread.flatMap(([key, text]): Item[] => {
    const stored = parseStored(text);
    if (stored.ok || stored.reason === "invalid" || text.length > MAX_RECORD_BYTES) return [];
    return [[familyIn(key) ? key : firstKey(slotIn(key)!), text]];
  });
  const games = dedupe(entries);
  const items = games.map(({ slot, text, guest }): Item => {
    const key = keyOf(slot);
    return [familyIn(key) ? key : firstKey(recordOf({ text }).seed, Boolean(guest)), text];
  });
  return {
    items: [...items, ...sealed],
    games: listed(games).length,
    sealed: sealed.length,
    damaged: unread.length - sealed.length,
  };
}

/** Restore goes by a key's family alone, so the number need not be free. */
function firstKey(seed: string, guest = false): string {
  return keyOf(`${familyOf(seed, guest)}-1`);
}

async function noteItems(storage: SafeStorage): Promise<Item[]> {
  const notes = new Map<string, string>();
  for (const folder of NOTE_FOLDERS)
    for (const [key, text] of await collect(storage.host.storage, folder)) notes.set(key, text);
  for (const [key, text] of storage.waiting) notes.set(key, text);
  return [...notes].filter(([key, text]) => isNoteKey(key) && text.length <= MAX_RECORD_BYTES);
}
