import { parseSeed } from "@poker-dice/core";
import type { Game } from "../game.js";
import type { Host } from "../host.js";
import type { Library } from "./library.js";
import type { SafeStorage } from "./safe-storage.js";

/** Enough to find a game again, even one not yet rolled and so not yet stored. */
export interface GameRef {
  /** Its slot. */
  readonly id: string;
  readonly seed: string;
}

/** Where the player is: the game on the table, and the one that Undo would bring back. */
interface Bookmark {
  readonly current?: GameRef;
  readonly left?: GameRef;
}

const KEY = "current.json";

export function refOf({ slot, record }: Game): GameRef {
  return { id: slot, seed: record.seed };
}

/** The game, unless it has been deleted or set aside. */
export async function follow(library: Library, { id, seed }: GameRef): Promise<Game | undefined> {
  const stored = await library.load(id);
  if (stored) return stored;
  const { next } = await library.attempts(seed);
  return next.slot === id ? next : undefined;
}

/** A reloaded window returns to its own game; a new one to the game played last in any. */
export async function readBookmark(host: Host, storage: SafeStorage): Promise<Bookmark> {
  const text = await storage.read(KEY);
  const shared = text === undefined ? {} : parse(text);
  const notice =
    "The note of your last game was damaged and has been set aside. See History for your games.";
  if (!shared) await storage.attempt(() => storage.setAside(KEY, host.now(), notice));
  return parse(host.windowNote?.read()) ?? shared ?? {};
}

export async function writeBookmark(
  host: Host,
  storage: SafeStorage,
  bookmark: Bookmark,
): Promise<void> {
  const text = JSON.stringify(bookmark);
  host.windowNote?.write(text);
  if ((await storage.read(KEY)) !== text) storage.note(KEY, text);
}

/** Whether a reference that was read back is safe to follow. May throw if it is not even one. */
function isSound(ref: GameRef | undefined): boolean {
  return (
    ref === undefined ||
    (typeof ref.id === "string" && !/[/\\]/.test(ref.id) && parseSeed(ref.seed).ok)
  );
}

function parse(text: string | undefined): Bookmark | undefined {
  try {
    const { current, left } = JSON.parse(text ?? "") as Bookmark;
    return isSound(current) && isSound(left) ? { current, left } : undefined;
  } catch {
    return undefined;
  }
}
