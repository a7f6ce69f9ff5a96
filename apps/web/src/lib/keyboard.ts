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

/** The name of the key, if it is one that the table takes. */
export function tableKey(event: KeyboardEvent, view: View): string | undefined {
  if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return undefined;
  const { key } = event;
  const target = event.target as HTMLElement;
  if (key === " ") return target.closest("button") ? undefined : "Space";
  if (key === "Enter") return target.closest("header") ? undefined : key;
  if (key in DIRECTIONS) return view.result || target.closest("[role=menubar]") ? undefined : key;
  return commandForKey(view, key) && key;
}

/** Does what a table key means. The cursor is the focus, so Enter scores as it presses any button. */
export function playKey(key: string, view: View, send: Send): void {
  const focused = document.activeElement as HTMLElement;
  const direction = DIRECTIONS[key];
  if (key === "Enter") return focused.click();
  if (direction) {
    const category = moveCursor(
      view.card,
      focused.dataset.category as Category | undefined,
      direction,
    );
    return document.querySelector<HTMLElement>(`[data-category="${category}"]`)?.focus();
  }
  const command = commandForKey(view, key);
  if (command) void send(command);
}

/** Focuses what the player needs next: Roll, or whatever has taken its place. */
export function focusHome(): void {
  document.querySelector<HTMLElement>("[data-home]")?.focus({ preventScroll: true });
}

/** For a press after which the focus would only come back home: spares it the round trip. */
export function stayHome(event: MouseEvent): void {
  if (document.activeElement?.matches("[data-home]")) event.preventDefault();
}
