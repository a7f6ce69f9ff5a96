import {
  commandForKey,
  moveCursor,
  type Category,
  type Direction,
  type View,
} from "@poker-dice/controller";
import type { Send } from "./send";

const DIRECTIONS: Readonly<Record<string, Direction>> = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
};

export function isMenuKey({ key, code, altKey, ctrlKey, shiftKey }: KeyboardEvent): boolean {
  // On a Mac, Alt+F types another letter, so the key's place counts too.
  return (key === "F10" && !shiftKey) || (altKey && !ctrlKey && (key === "f" || code === "KeyF"));
}

/** Does what a key means at the table. Returns whether it meant anything. */
export function playKey(event: KeyboardEvent, view: View, send: Send): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey) return false;
  const target = event.target as HTMLElement;
  const direction = DIRECTIONS[event.key];
  if (direction) {
    if (view.result || target.closest("[role=menubar]")) return false;
    // The cursor is the focus, so Enter scores as it presses any button.
    const category = moveCursor(
      view.card,
      target.dataset.category as Category | undefined,
      direction,
    );
    document.querySelector<HTMLElement>(`[data-category="${category}"]`)?.focus();
    return true;
  }
  if (event.key === " " && target.closest("button")) return false;
  const command = commandForKey(view, event.key === " " ? "Space" : event.key);
  if (command && !event.repeat) void send(command);
  return command !== undefined;
}

/** Focuses what the player needs next: Roll, or whatever has taken its place. */
export function focusHome(): void {
  document.querySelector<HTMLElement>("[data-home]")?.focus({ preventScroll: true });
}
