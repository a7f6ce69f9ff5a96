import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import { MAX_RECORD_BYTES } from "@poker-dice/core";
import { fingerprint } from "../base/fingerprint.js";
import { familyIn } from "./keys.js";
import { fieldsOf } from "./notes.js";
import type { IncomingFile } from "./storage.js";

// A backup is one JSON object: its version, a fingerprint, and each stored text with its key.

export type Item = readonly [key: string, text: string];

/** Room for about a quarter of a million games. */
export const MAX_BACKUP_BYTES: number = 256 * 1024 * 1024;

/** The folders beside `games/` that a backup holds. */
export const NOTE_FOLDERS = ["played/", "options/", "puzzles/"] as const;

const VERSION = 1;
const SIGNATURE = /"backup"\s*:\s*"Poker Dice"/;

export function makeBackup(items: readonly Item[]): string {
  // In ASCII, no editor or pipe can change a seed's letters.
  const escape = (char: string): string => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const lines = items.map((item) => JSON.stringify(item).replace(/[^ -~]/g, escape));
  return `{"backup":"Poker Dice","version":${VERSION},"check":"${checkOf(items)}","items":[\n${lines.join(",\n")}\n]}\n`;
}

/** The start of the file is enough to tell. */
export function isBackup({ bytes }: IncomingFile): boolean {
  return SIGNATURE.test(legacyHookDecode(bytes));
}

/** @throws Error, whose message is the cause, unless all of the file is sound. */
export function parseBackup({ bytes, size = bytes.length }: IncomingFile): readonly Item[] {
  if (size > MAX_BACKUP_BYTES)
    throw new Error(`it is over ${MAX_BACKUP_BYTES / 1024 ** 2} MiB, too large to be a backup`);
  if (size === 0) throw new Error("the file is empty");
  const text = legacyHookDecode(bytes);
  if (!SIGNATURE.test(text))
    throw new Error("it is not a Poker Dice backup. For a single game, use Open");

  const { version, check, items } = fieldsOf(text);
  if (typeof version === "number" && version > VERSION)
    throw new Error("it is from a newer Poker Dice. Update to restore it");
  if (
    version === VERSION &&
    Array.isArray(items) &&
    items.every(isItem) &&
    check === checkOf(items)
  )
    return items;
  throw new Error("it is damaged or cut short");
}

/** A key becomes a file's name, so only those that this program makes are taken. */
function isItem(item: unknown): item is Item {
  if (!Array.isArray(item)) return false;
  const [key, text] = item as unknown[];
  return (
    typeof key === "string" &&
    typeof text === "string" &&
    text.length <= MAX_RECORD_BYTES &&
    (Boolean(familyIn(key)) || isNoteKey(key))
  );
}

export function isNoteKey(key: string): boolean {
  return NOTE_FOLDERS.some((folder) => key.startsWith(folder)) && /^\w+\/[a-z\d-]{1,64}$/.test(key);
}

export function checkOf(items: readonly Item[]): string {
  return items.reduce((check, [key, text]) => fingerprint(check + key + text), "");
}
