import type { GameRecord } from "@poker-dice/core";
import type { Game, Version } from "../game.js";
import type { Host } from "../host.js";
import { familyOf, keyOf, markOf } from "./names.js";
import type { SafeStorage } from "./safe-storage.js";
import { parseStored } from "./stored-game.js";

// Reading slots, and marking those that are emptied. Everything here rejects if storage does.

export interface Shelf {
  readonly host: Host;
  readonly storage: SafeStorage;
}

/** An attempt at a seed. It is stored only once it is rolled. */
export function deal(seed: string, attempt: number, guest = false): Game {
  const record = { seed, repeated: !guest && attempt > 1, rounds: [] };
  return { slot: `${familyOf(seed, guest)}-${attempt}`, record };
}

export function gameIn(slot: string, stored: Version): Game {
  return { slot, record: stored.record, stored };
}

/** Reads a slot's text. What is damaged is set aside, and what is not for this program is left. */
export async function openSlot(
  { host, storage }: Shelf,
  slot: string,
  text: string | undefined,
): Promise<Version | undefined> {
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
    await mark(host, slot, "");
    const notice = `A stored game was damaged and has been set aside (${stored.cause}).`;
    await storage.setAside(keyOf(slot), host.now(), notice);
  }
  return undefined;
}

/** Whether a game is in the slot, or has been. */
export async function isTaken({ storage }: Host, slot: string): Promise<boolean> {
  return ((await storage.read(keyOf(slot))) ?? (await storage.read(markOf(slot)))) !== undefined;
}

/** The mark names the game, so that a window which still shows it does not store it again. */
export async function deleteSlot(host: Host, slot: string, record: GameRecord): Promise<void> {
  await mark(host, slot, deletion(record));
  await host.storage.update(keyOf(slot), () => undefined);
}

export async function wasDeleted({ storage }: Host, { slot, record }: Game): Promise<boolean> {
  return (await storage.read(markOf(slot)))?.includes(deletion(record)) ?? false;
}

/** The lines of both marks. */
export function joinMarks(ours: string | undefined, theirs: string): string {
  return [...new Set(`${ours ?? ""}${theirs}`.match(/.+\n/g))].sort().join("");
}

function mark({ storage }: Host, slot: string, line: string): Promise<void> {
  return storage.update(markOf(slot), (text) => joinMarks(text, line));
}

function deletion({ id }: GameRecord): string {
  return `deleted ${JSON.stringify(id ?? "")}\n`;
}
