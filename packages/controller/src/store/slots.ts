import type { GameRecord } from "@poker-dice/core";
import type { Game, StoredCopy } from "../base/game.js";
import { familyOf, keyOf, tombstoneKey } from "./keys.js";
import type { SafeStorage } from "./safe-storage.js";
import type { Storage, StorageHost } from "./storage.js";
import { parseStored } from "./stored-game.js";

// Reading slots, and leaving a tombstone in those that are emptied. Everything here rejects if storage does.

/** An attempt at a seed. It is stored only once it is rolled. */
export function attemptAt(seed: string, attempt: number, guest = false): Game {
  const record = { seed, repeated: !guest && attempt > 1, rounds: [] };
  return { slot: `${familyOf(seed, guest)}-${attempt}`, record };
}

export function gameIn(slot: string, stored: StoredCopy): Game {
  return { slot, record: stored.record, stored };
}

/** Reads a slot's text. What is damaged is reported, and so is what is not for this program. */
export function readSlot(
  storage: SafeStorage,
  slot: string,
  text: string | undefined,
): StoredCopy | undefined {
  if (text === undefined) return undefined;
  const stored = parseStored(text);
  if (stored.ok) return stored;
  if (stored.reason === "newer-version") {
    storage.warn("newer", "A stored game is from a newer Poker Dice. Update to open it.");
  } else if (stored.reason === "other-rules") {
    storage.warn(
      "other-rules",
      "Games played under other rules are kept, but not shown or counted.",
    );
  } else {
    const notice = `A stored game was damaged and has been set aside (${stored.cause}).`;
    storage.reportDamage(keyOf(slot), text, notice);
  }
  return undefined;
}

/** As `readSlot`, for one who may write there next: what is damaged is first set aside. */
export async function openSlot(
  storage: SafeStorage,
  slot: string,
  text: string | undefined,
): Promise<StoredCopy | undefined> {
  const stored = readSlot(storage, slot, text);
  if (!stored) await storage.quarantine(keyOf(slot));
  return stored;
}

/** Whether a game is in the slot, or has been. */
export async function isTaken({ storage }: StorageHost, slot: string): Promise<boolean> {
  return (
    ((await storage.read(keyOf(slot))) ?? (await storage.read(tombstoneKey(slot)))) !== undefined
  );
}

/** What a family's slots hold, by key, without listing any other game. */
export async function readFamily(
  storage: Pick<Storage, "read">,
  family: string,
): Promise<Map<string, string>> {
  const texts = new Map<string, string>();
  for (let attempt = 1; ; attempt++) {
    const slot = `${family}-${attempt}`;
    const text = await storage.read(keyOf(slot));
    if (text !== undefined) texts.set(keyOf(slot), text);
    else if ((await storage.read(tombstoneKey(slot))) === undefined) return texts;
  }
}

/** The tombstone names the game, so that a window which still shows it does not store it again. */
export async function deleteSlot(
  host: StorageHost,
  slot: string,
  record: GameRecord,
): Promise<void> {
  await host.storage.update(tombstoneKey(slot), (text) => mergeTombstones(text, deletion(record)));
  await host.storage.update(keyOf(slot), () => undefined);
}

export async function wasDeleted(
  storage: Pick<Storage, "read">,
  { slot, record }: Game,
): Promise<boolean> {
  return (await storage.read(tombstoneKey(slot)))?.includes(deletion(record)) ?? false;
}

/** The ids of the games that a slot's tombstone says were deleted. A game with none gives an empty one. */
export function deletedIds(tombstone = ""): string[] {
  return tombstone.match(/(?<=^deleted ")[\w-]*/gm) ?? [];
}

/** The lines of both tombstones. */
export function mergeTombstones(ours: string | undefined, theirs: string): string {
  return [...new Set(`${ours ?? ""}${theirs}`.match(/.+\n/g))].sort().join("");
}

function deletion({ id }: GameRecord): string {
  return `deleted ${JSON.stringify(id ?? "")}\n`;
}
