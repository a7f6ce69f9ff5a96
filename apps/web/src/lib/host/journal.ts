import type { Storage } from "@poker-dice/controller";
import { readItem, writeItem } from "./web-storage";

const KEY = "poker-dice";

/** Release 0.1.0 may have left a game's only copy in localStorage. Stores it, unless the game has moved on. */
export async function storeJournalEntry(storage: Storage): Promise<void> {
  try {
    const { id, text, over } = JSON.parse(readItem("localStorage", KEY) ?? "") as Record<
      string,
      unknown
    >;
    if (typeof id === "string" && !/[/\\]/.test(id) && typeof text === "string")
      await storage.update(`games/${id}.dice`, (found) => (found === over ? text : found));
    writeItem("localStorage", KEY, undefined);
  } catch {
    // There is none, or it must wait for a start at which storage works.
  }
}
