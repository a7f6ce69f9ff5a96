import { TYPED_PREFIX } from "../base/seeds.js";
import { causeOf, count } from "../base/words.js";
import { checkOf, parseBackup, type Item } from "./backup-format.js";
import { mayFollow, replaces } from "./copies.js";
import { familyIn } from "./keys.js";
import { deletedIds } from "./slots.js";
import type { IncomingFile, StorageHost } from "./storage.js";
import { parseStored } from "./stored-game.js";

// Whether a new backup can take an old one's place without losing a game.

/** A line for each of the last backups that were made here. */
const KEY = "exports.txt";
const REMEMBERED = 50;

export async function rememberBackup(
  { storage }: StorageHost,
  items: readonly Item[],
): Promise<void> {
  const add = (text = ""): string =>
    [checkOf(items), ...text.split("\n")].slice(0, REMEMBERED).join("\n");
  // A backup matters most when storage is failing, and then goes ahead without this.
  if (items.length > 0) await storage.update(KEY, add).catch(() => undefined);
}

/** Why a backup of these items must not replace the file, if it must not. */
export async function whyNotRenew(
  host: StorageHost,
  file: IncomingFile,
  items: readonly Item[],
): Promise<string | undefined> {
  if (file.bytes.length === 0) return undefined;
  let old: readonly Item[];
  try {
    old = parseBackup(file);
  } catch (error) {
    return causeOf(error).split(". ")[0];
  }
  const isOwn = (await host.storage.read(KEY))?.includes(checkOf(old));
  const bySeed = new Map<string, Item[]>();
  for (const item of items)
    if (!bySeed.get(seedIn(item))?.push(item)) bySeed.set(seedIn(item), [item]);

  /** Whether the game is here, further on or deleted. Only in our own backup is a missing move an Undo. */
  function isKnown(item: Item): boolean {
    const ours = bySeed.get(seedIn(item)) ?? [];
    if (ours.some(([, text]) => text === item[1])) return true;
    const theirs = parseStored(item[1]);
    if (!theirs.ok) return false;
    return ours.some(([key, text]) => {
      if (!familyIn(key))
        return (
          key.includes(familyIn(item[0])!) && deletedIds(text).includes(theirs.record.id ?? "")
        );
      const copy = parseStored(text);
      const isLater =
        copy.ok &&
        isOwn &&
        copy.record.seed === theirs.record.seed &&
        mayFollow(copy, theirs, host.now().getTime());
      return isLater || (copy.ok && replaces(copy, theirs));
    });
  }
  const { length } = old.filter((item) => familyIn(item[0]) && !isKnown(item));
  return length > 0
    ? `it holds ${count(length, "game")} that ${length > 1 ? "are" : "is"} not stored here`
    : undefined;
}

/** The part of a game's or a tombstone's key that its copies share. A typed game's may differ in seed. */
function seedIn([key]: Item): string {
  const slot = key.slice(key.indexOf("/") + 1);
  return slot.startsWith(TYPED_PREFIX) ? TYPED_PREFIX : slot.replace(/(-guest)?-\d+(\.dice)?$/, "");
}
