import { keysIn, readItem, writeItem } from "./web-storage";

// What IndexedDB would not take waits in localStorage, an item for each key, where every tab finds it.

const PREFIX = "poker-dice waiting ";

export interface Waiting {
  readonly text: string;
  /** What IndexedDB held, as far as the writer knew. Nothing, too, if it could not be read. */
  readonly over?: string;
}

export function waitingKeys(): string[] {
  return keysIn("localStorage").flatMap((item) =>
    item.startsWith(PREFIX) ? item.slice(PREFIX.length) : [],
  );
}

export function waitingAt(key: string): Waiting | undefined {
  try {
    const waiting = JSON.parse(readItem("localStorage", PREFIX + key) ?? "") as Waiting;
    return typeof waiting.text === "string" ? waiting : undefined;
  } catch {
    return undefined;
  }
}

/** Returns whether it worked. */
export function setWaiting(key: string, waiting: Waiting | undefined): boolean {
  return writeItem("localStorage", PREFIX + key, waiting && JSON.stringify(waiting));
}
