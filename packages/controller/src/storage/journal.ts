import { makeRecord } from "@poker-dice/core";
import { needsSaving, type Game } from "../game.js";
import type { Host } from "../host.js";
import { isSound, refOf, type GameRef } from "./bookmark.js";
import type { Library } from "./library.js";
import { parseStored } from "./stored-game.js";

// Where storage takes longer than a frame, a move is noted in the host's journal and shown at once.
// The note lasts until the move is stored, so one that is found at the start was interrupted.

interface Entry extends GameRef {
  readonly text: string;
  /** The stored text that the move was made on. */
  readonly over?: string;
}

/** Returns whether the game may be shown before it is stored. */
export function writeJournal({ journal }: Host, game: Game): boolean {
  if (!journal) return false;
  if (!needsSaving(game)) return true;
  const entry: Entry = { ...refOf(game), text: makeRecord(game.record), over: game.stored?.text };
  return journal.write(JSON.stringify(entry));
}

export function clearJournal({ journal }: Host): void {
  journal?.write(undefined);
}

/** Stores an interrupted move. Like any other, it is dropped if the game has moved on. */
export async function replayJournal({ journal }: Host, library: Library): Promise<void> {
  const game = parse(journal?.read());
  if (game) await library.sync(game);
}

function parse(json: string | undefined): Game | undefined {
  try {
    const entry = JSON.parse(json ?? "") as Entry;
    const { id, text, over } = entry;
    const moved = parseStored(text);
    if (!moved.ok || !isSound(entry)) return undefined;
    return { id, record: moved.record, stored: over ? { text: over } : undefined };
  } catch {
    return undefined;
  }
}
