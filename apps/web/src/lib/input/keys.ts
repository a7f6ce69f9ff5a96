import {
  boundKey,
  commandForKey,
  isRepeatable,
  moveCursor,
  type Category,
  type Direction,
  type View,
} from "@poker-dice/controller";
import type { Send } from "../send";
import { focusDefault, showFocus } from "./focus";
import { press } from "./double-press";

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
  if (event.altKey) return boundKey(`Alt+${name.toUpperCase()}`, false);
  return name === "F10" && event.shiftKey ? undefined : name;
}

/** A character that means nothing to us, such as к or é, goes by its key's place. */
function characterOf({ key, code, shiftKey }: KeyboardEvent): string {
  if (/^[a-z\d?]$/i.test(key)) return key;
  if (code === "Slash" && shiftKey) return "?";
  return /^(?:Key|Digit)(.)$/.exec(code)?.[1] ?? key;
}

/** Whether a key counts however soon it comes again, as it makes no move. */
export function mayRepeat(key: string, view: View): boolean {
  // Esc backs out of one page after another, but not on into an answer.
  if (key === "Esc") return Boolean(view.page ?? view.strip);
  // A second Enter or Space may be the one that opened a replay.
  if (key === "Enter" || key === "Space") return false;
  // Faces may be typed ahead of the view that asks for them.
  return isRepeatable(view, commandForKey(view, key)) || (view.ownDice && /^\d$/.test(key));
}

/** Whether the browser should do nothing of its own for this key. */
export function isTableKey(key: string, view: View): boolean {
  if (!boundKey(key, false)) return false;
  if (key in DIRECTIONS) return Boolean(view.question) || !view.result || isOnButton();
  return /^(Enter|Space|Esc)$/.test(key) || commandForKey(view, key) !== undefined;
}

/** At game over only Tab leads to the first button, since the arrows are part of every scoring. */
function isOnButton(): boolean {
  return document.activeElement!.matches(":is(.hub, .foot) button");
}

/** Does what a key means. The cursor is the focus, so Enter scores as it presses any button. */
export function playKey(key: string, view: View, send: Send): void {
  showFocus();
  if (!isTableKey(key, view)) return;
  const focused = document.activeElement as HTMLElement;
  if ((key === "Enter" || key === "Space") && focused.matches("button")) return press(focused);
  const command = commandForKey(view, key);
  const direction = DIRECTIONS[key];
  if (command || !direction) {
    focusDefault();
    if (command) void send(command);
  } else if (view.question) {
    document.querySelector<HTMLElement>(".question button:not(:focus)")?.focus();
  } else if (view.result) {
    const buttons = [...document.querySelectorAll<HTMLElement>(":is(.hub, .foot) button")];
    const step = key === "Left" || key === "Up" ? -1 : 1;
    buttons.at((buttons.indexOf(focused) + step) % buttons.length)?.focus();
  } else {
    const from = focused.dataset.category as Category | undefined;
    const category = moveCursor(view.card, from, direction);
    document.querySelector<HTMLElement>(`[data-category="${category}"]`)?.focus();
  }
}
