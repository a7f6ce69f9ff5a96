import { parseSeed } from "@poker-dice/core";
import type { Game } from "../base/game.js";
import type { Games } from "./library.js";
import type { SafeStorage } from "./safe-storage.js";

/** Enough to find a game again, even one not yet rolled and so not yet stored. */
export interface GameRef {
  /** Its slot. */
  readonly id: string;
  readonly seed: string;
  /** Its `game-id`, in case it has had to move to another slot. */
  readonly game?: string;
}

/** By slot: the faces so far of a roll of real dice, and a digest of the game that they follow. */
export type Drafts = Readonly<
  Record<string, { readonly faces: readonly number[]; readonly after: string } | undefined>
>;

/** Where the player is: the game on the table, and the one that Undo would bring back. */
export interface Bookmark {
  readonly current?: GameRef;
  readonly left?: GameRef;
  readonly drafts?: Drafts;
  /** The date on which the player was last here. */
  readonly day?: string;
  /** What was on the table in the game's place. Only this window's own storage has it. */
  readonly away?: "replay" | "drill";
}

const KEY = "current.json";

export function refOf({ slot, record }: Game): GameRef {
  return { id: slot, seed: record.seed, game: record.id };
}

/** The game, unless it has been deleted or set aside. */
export async function follow(
  library: Games,
  { id, seed, game }: GameRef,
): Promise<Game | undefined> {
  const stored = await library.load(id);
  if (stored && (game === undefined || stored.record.id === game)) return stored;
  const { played, next } = await library.attempts(seed);
  if (game === undefined && next.slot === id) return next;
  return (
    played.find(({ record }) => record.id === game) ??
    stored ??
    (next.slot === id ? next : undefined)
  );
}

/** A reloaded window returns to its own game; a new one to the game played last in any. */
export async function readBookmark(storage: SafeStorage): Promise<Bookmark> {
  const text = await storage.read(KEY);
  const shared = parse(text);
  const notice =
    "The record of where you left off was damaged and has been set aside. See History for your games.";
  if (text !== undefined && !shared) storage.reportDamage(KEY, text, notice);
  return parse(storage.host.windowStorage?.read()) ?? shared ?? {};
}

export async function writeBookmark(storage: SafeStorage, bookmark: Bookmark): Promise<void> {
  storage.host.windowStorage?.write(JSON.stringify(bookmark));
  const text = JSON.stringify({ ...bookmark, away: undefined });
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
    const { entry, ...bookmark } = JSON.parse(text ?? "") as Bookmark & { entry?: Drafts[string] };
    const { current, left } = bookmark;
    // A stored `entry` is the draft of the game on the table.
    const drafts = current && entry ? { [current.id]: entry } : bookmark.drafts;
    return isSound(current) && isSound(left) ? { ...bookmark, drafts } : undefined;
  } catch {
    return undefined;
  }
}
