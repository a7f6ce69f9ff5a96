import { keysIn, readItem, writeItem } from "./web-storage";

// What IndexedDB would not take waits in localStorage, an item for each key, where every tab finds it.

const PREFIX = "poker-dice waiting ";

export interface PendingWrite {
  readonly text: string;
  /** What IndexedDB held, as far as the writer knew. Nothing, too, if it could not be read. */
  readonly over?: string;
}

export function pendingKeys(): string[] {
  return keysIn("localStorage").flatMap((item) =>
    item.startsWith(PREFIX) ? item.slice(PREFIX.length) : [],
  );
}

export function readPending(key: string): PendingWrite | undefined {
  try {
    const pending = JSON.parse(readItem("localStorage", PREFIX + key) ?? "") as PendingWrite;
    return typeof pending.text === "string" ? pending : undefined;
  } catch {
    return undefined;
  }
}

/** Returns whether it worked. */
export function writePending(key: string, pending: PendingWrite | undefined): boolean {
  return writeItem("localStorage", PREFIX + key, pending && JSON.stringify(pending));
}
