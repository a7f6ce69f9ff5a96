import { keysIn, readItem, writeItem } from "./web-storage";

// What IndexedDB would not take waits in localStorage, an item for each key, where every tab finds it.

const PREFIX = "poker-dice waiting ";

export interface Waiting {
  readonly text: string;
  /** What IndexedDB held, as far as the writer knew. */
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

/**
 * What to store for a text that has waited, given what is at its key by now. If another tab has
 * played on meanwhile, the further game has the key and the other is kept as a conflicted copy.
 */
export function merged(
  key: string,
  { text, over }: Waiting,
  found: string | undefined,
): [key: string, text: string][] {
  if (found === undefined || found === over || found === text || !key.startsWith("games/"))
    return [[key, text]];
  const lead = (field: string): number => summaryOf(text, field) - summaryOf(found, field);
  const [ahead, behind] = (lead("rolls") || lead("saved")) > 0 ? [text, found] : [found, text];
  return [
    [key, ahead],
    [key.replace(/\.dice$/, ` (copy ${summaryOf(behind, "saved")}).dice`), behind],
  ];
}

/** A figure from a stored game's summary header. */
function summaryOf(text: string, field: string): number {
  return Number(new RegExp(`^summary: .*"${field}":(\\d+)`, "m").exec(text)?.[1] ?? 0);
}
