import { PokerDice } from "@poker-dice/core";
import { isSameGame } from "./lineage.js";
import { familyIn, keyOf, slotIn } from "./names.js";
import type { SafeStorage } from "./safe-storage.js";
import { readSlot } from "./slots.js";
import { headerOf, recordOf, summarise, trustedSummary, type Summary } from "./stored-game.js";

/** A stored game, not yet replayed. */
export interface Entry extends Summary {
  readonly slot: string;
  readonly text: string;
  /** The slots of other copies of this game. */
  readonly copies?: readonly string[];
}

/**
 * Shows `visit` each readable game whose slot starts so, until it returns true. Resolves to whether
 * it did, and rejects if storage does.
 */
export async function browse(
  storage: SafeStorage,
  prefix: string,
  visit: (entry: Entry) => unknown,
): Promise<boolean> {
  for await (const batch of storage.host.storage.list(`games/${prefix}`)) {
    for (const [key, text] of batch) {
      const slot = slotIn(key);
      if (slot === undefined) continue;
      const summary = trustedSummary(text) ?? replay(storage, slot, text);
      // Spreading a parsed object gives each copy a shape of its own, which slows all that reads them.
      if (summary && visit(Object.assign(summary, { slot, text })) === true) return true;
    }
  }
  return false;
}

function replay(storage: SafeStorage, slot: string, text: string): Summary | undefined {
  const stored = readSlot(storage, slot, text);
  return stored && summarise(stored.record, stored.saved);
}

/** The games that are shown. One from a friend's link is only ever set beside the player's own. */
export function listed(entries: readonly Entry[]): Entry[] {
  return entries.filter(({ guest }) => guest !== "link");
}

/** The finished games that are the player's own, and so count in their figures. */
export function ownFinished(entries: readonly Entry[]): Entry[] {
  return entries.filter(({ rounds, guest }) => rounds === PokerDice.NUM_ROUNDS && !guest);
}

/** Each game once, though a sync tool has left a "conflicted copy" or it has also come as a file. */
export function withoutCopies(entries: readonly Entry[]): Entry[] {
  const seeds = new Map<string, Entry[]>(
    entries.filter(mayBeCopy).map((entry) => [seedLine(entry), []]),
  );
  if (seeds.size === 0) return [...entries];
  const kept: Entry[] = [];
  for (const entry of entries) (seeds.get(seedLine(entry)) ?? kept).push(entry);

  for (const group of seeds.values()) {
    const games: Entry[] = [];
    for (const entry of group.sort(byPreference)) {
      const index = games.findIndex((game) => isCopy(game, entry));
      const game = games[index];
      if (game) games[index] = { ...game, copies: [...(game.copies ?? []), entry.slot] };
      else games.push(entry);
    }
    kept.push(...games);
  }
  return kept;
}

function mayBeCopy({ slot, guest }: Entry): boolean {
  return guest !== undefined || !familyIn(keyOf(slot));
}

function isCopy(a: Entry, b: Entry): boolean {
  if (!mayBeCopy(a) && !mayBeCopy(b)) return false;
  const [one, other] = [recordOf(a), recordOf(b)];
  const branched = one.id !== undefined && one.id === other.id && !a.guest && !b.guest;
  return branched || ((a.guest === b.guest || one.id !== undefined) && isSameGame(one, other));
}

/** The furthest on first, and then the player's own, and the one in its proper place. */
function byPreference(a: Entry, b: Entry): number {
  return (
    b.rolls - a.rolls ||
    Number(Boolean(a.guest)) - Number(Boolean(b.guest)) ||
    b.saved - a.saved ||
    Number(mayBeCopy(a)) - Number(mayBeCopy(b))
  );
}

function seedLine(entry: Entry): string {
  return headerOf(entry, "seed") ?? entry.text;
}
