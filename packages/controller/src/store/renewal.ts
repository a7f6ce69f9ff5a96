import { isTyped, TYPED_PREFIX } from "../base/seeds.js";
import { causeOf, count } from "../base/words.js";
import { parseBackup, type Item } from "./backup-format.js";
import { mayFollow, replaces } from "./copies.js";
import { familyIn, familyOf } from "./keys.js";
import { deletedIds } from "./slots.js";
import type { IncomingFile } from "./storage.js";
import { parseStored } from "./stored-game.js";

/** Why a backup of these items must not take the file's place, if something would be lost by that. */
export function whyNotRenew(
  file: IncomingFile,
  items: readonly Item[],
  now: number,
): string | undefined {
  if (file.bytes.length === 0) return undefined;
  let old: readonly Item[];
  try {
    old = parseBackup(file);
  } catch (error) {
    return causeOf(error).split(". ")[0];
  }
  const texts = new Set(items.map(([, text]) => text));
  const unknown = old.filter(
    ([key, text]) => familyIn(key) && !texts.has(text) && !isKnown(text, items, now),
  );
  return unknown.length > 0
    ? `it holds ${count(unknown.length, "game")} that ${unknown.length > 1 ? "are" : "is"} not stored here`
    : undefined;
}

/** Whether the game has been played on here, or deleted. */
function isKnown(text: string, items: readonly Item[], now: number): boolean {
  const theirs = parseStored(text);
  if (!theirs.ok) return false;
  const { seed, guest, id = "" } = theirs.record;
  const family = isTyped(seed) ? TYPED_PREFIX : familyOf(seed, !!guest);
  return items.some(([key, held]) => {
    if (key.startsWith(`played/${familyOf(seed)}`)) return deletedIds(held).includes(id);
    const ours = key.startsWith(`games/${family}`) && parseStored(held);
    return ours && ours.ok && (replaces(ours, theirs) || mayFollow(ours, theirs, now));
  });
}
