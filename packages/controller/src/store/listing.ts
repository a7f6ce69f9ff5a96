import { PokerDice } from "@poker-dice/core";
import { slotIn } from "./keys.js";
import type { SafeStorage } from "./safe-storage.js";
import { readSlot } from "./slots.js";
import { parseStored, summarise, trustedSummary, type Summary } from "./stored-game.js";

/** A stored game, not yet replayed. */
export interface Entry extends Summary {
  readonly slot: string;
  readonly text: string;
  /** The slots of the copies that it replaces. */
  readonly copies?: readonly string[];
  /** Another game on its seed was finished first. */
  readonly outranked?: boolean;
}

/**
 * Shows `visit` each readable game whose slot starts so, until it returns true. Resolves to whether
 * it did, and rejects if storage does.
 */
export async function scan(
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
      if (summary && (await visit(Object.assign(summary, { slot, text }))) === true) return true;
    }
  }
  return false;
}

function replay(storage: SafeStorage, slot: string, text: string): Summary | undefined {
  const stored = readSlot(storage, slot, text);
  return stored && summarise(stored.record, stored.saved);
}

/** The readable games among some stored texts. Unlike `scan`, it reports nothing. */
export function entriesIn(texts: Iterable<readonly [key: string, text: string]>): Entry[] {
  return [...texts].flatMap(([key, text]) => {
    const slot = slotIn(key);
    if (slot === undefined) return [];
    const trusted = trustedSummary(text);
    if (trusted) return Object.assign(trusted, { slot, text });
    const stored = parseStored(text);
    return stored.ok ? { ...summarise(stored.record, stored.saved), slot, text } : [];
  });
}

/** The games that are shown. One from a friend's link is only ever set beside the player's own. */
export function listed(entries: readonly Entry[]): Entry[] {
  return entries.filter(({ guest, rolls }) => guest !== "link" && rolls > 0);
}

/** The finished games that are the player's own, and so count in their figures. */
export function ownFinished(entries: readonly Entry[]): Entry[] {
  return entries.filter(({ rounds, guest }) => rounds === PokerDice.NUM_ROUNDS && !guest);
}
