import { TYPED_PREFIX } from "../base/seeds.js";
import { causeOf, count } from "../base/words.js";
import { parseBackup, type Item } from "./backup-format.js";
import { mayFollow, replaces } from "./copies.js";
import { familyIn, tombstoneKey } from "./keys.js";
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
  const bySeed = new Map<string, Item[]>();
  for (const item of items)
    if (!bySeed.get(seedIn(item))?.push(item)) bySeed.set(seedIn(item), [item]);
  const unknown = old.filter(
    (item) =>
      familyIn(item[0]) &&
      !texts.has(item[1]) &&
      !isKnown(item, bySeed.get(seedIn(item)) ?? [], now),
  );
  return unknown.length > 0
    ? `it holds ${count(unknown.length, "game")} that ${unknown.length > 1 ? "are" : "is"} not stored here`
    : undefined;
}

/** The part of a game's or a tombstone's key that its copies share. A typed game's may differ in seed. */
function seedIn([key]: Item): string {
  const slot = key.slice(key.indexOf("/") + 1);
  return slot.startsWith(TYPED_PREFIX) ? TYPED_PREFIX : slot.replace(/(-guest)?-\d+(\.dice)?$/, "");
}

/** Whether the game has been played on here, or deleted. */
function isKnown([place, text]: Item, ours: readonly Item[], now: number): boolean {
  const theirs = parseStored(text);
  if (!theirs.ok) return false;
  return ours.some(([key, held]) => {
    if (!familyIn(key))
      return (
        key.startsWith(tombstoneKey(familyIn(place)!)) &&
        deletedIds(held).includes(theirs.record.id ?? "")
      );
    const copy = parseStored(held);
    return (
      copy.ok &&
      (replaces(copy, theirs) ||
        (copy.record.seed === theirs.record.seed && mayFollow(copy, theirs, now)))
    );
  });
}
