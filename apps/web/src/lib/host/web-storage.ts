import type { WindowStorage } from "@poker-dice/controller";

// A browser may block Web Storage, and then even naming it throws. None of these does.

type StorageArea = "sessionStorage" | "localStorage";

export function keysIn(place: StorageArea): string[] {
  try {
    return Object.keys(window[place]);
  } catch {
    return [];
  }
}

export function readItem(place: StorageArea, key: string): string | undefined {
  try {
    return window[place].getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Returns whether it worked. `undefined` is no text at all. */
export function writeItem(place: StorageArea, key: string, text: string | undefined): boolean {
  try {
    if (text === undefined) window[place].removeItem(key);
    else window[place].setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

export const windowStorage: WindowStorage = {
  read: () => readItem("sessionStorage", "poker-dice"),
  write: (text) => void writeItem("sessionStorage", "poker-dice", text),
};
