import {
  commandForKey,
  moveCursor,
  type Category,
  type Direction,
  type View,
} from "@poker-dice/controller";
import type { Send } from "../send";
import { press } from "./repeats";

const NAMES: Readonly<Record<string, string>> = { " ": "Space", Escape: "Esc" };
const DIRECTIONS: Readonly<Record<string, Direction>> = {
  Up: "up",
  Down: "down",
  Left: "left",
  Right: "right",
};

/** The key as the controller names it, unless it is one of the browser's shortcuts. */
export function nameOfKey(event: KeyboardEvent): string | undefined {
  const name = NAMES[event.key] ?? characterOf(event).replace("Arrow", "");
  if (event.ctrlKey || event.metaKey) return undefined;
  if (event.altKey) return name.toUpperCase() === "F" ? "F10" : undefined;
  return name === "F10" && event.shiftKey ? undefined : name;
}

/** A character that means nothing to us, such as к or é, goes by its key's place. */
function characterOf({ key, code, shiftKey }: KeyboardEvent): string {
  if (/^[a-z\d?]$/i.test(key)) return key;
  if (code === "Slash" && shiftKey) return "?";
  return /^(?:Key|Digit)(.)$/.exec(code)?.[1] ?? key;
}

/** Whether the browser should do nothing of its own for this key. */
export function isTableKey(key: string, view: View): boolean {
  const isReading = document.activeElement?.matches("section[tabindex]");
  if (key in DIRECTIONS) return !view.result && !isReading;
  return key === "Enter" || key === "Space" || commandForKey(view, key) !== undefined;
}

/** Does what a key means. The cursor is the focus, so Enter scores as it presses any button. */
export function playKey(key: string, view: View, send: Send): void {
  if (!isTableKey(key, view)) return;
  const focused = document.activeElement as HTMLElement;
  if ((key === "Enter" || key === "Space") && focused.matches("button")) return press(focused);
  const command = commandForKey(view, key);
  if (command) return void send(command);
  const direction = DIRECTIONS[key];
  const from = focused.dataset.category as Category | undefined;
  const category = direction && moveCursor(view.card, from, direction);
  document.querySelector<HTMLElement>(`[data-category="${category}"]`)?.focus();
}
