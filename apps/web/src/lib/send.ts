import type { Command } from "@poker-dice/controller";
import { createContext } from "svelte";

export type Send = (command: Command) => Promise<void>;

/** How every component reaches the controller. */
export const [getSend, setSend] = createContext<Send>();

/** Says that code which loads on demand did not arrive. */
export function cannotLoad(what: string): Command {
  const text = `${what} could not be loaded. Check your connection, then reload. You can play on.`;
  return { type: "tell", text, refused: true };
}
