import type { Command } from "@poker-dice/controller";
import { createContext } from "svelte";

export type Send = (command: Command) => Promise<void>;

/** How every component reaches the controller. */
export const [getSend, setSend] = createContext<Send>();

const DOUBLE_TAP_MS = 250;
let lastTap = { at: -Infinity, target: null as EventTarget | null };

/** Wraps a click handler so that a double click, or a double tap, counts once. */
export function once(act: () => unknown): (event: MouseEvent) => void {
  return (event) => {
    // Not every phone counts taps in `detail`.
    const isTap = (event as PointerEvent).pointerType === "touch";
    const again =
      isTap &&
      event.currentTarget === lastTap.target &&
      event.timeStamp - lastTap.at < DOUBLE_TAP_MS;
    lastTap = { at: event.timeStamp, target: event.currentTarget };
    if (event.detail <= 1 && !again) act();
  };
}
