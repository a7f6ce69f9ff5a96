import { cannotLoad, type Command } from "@poker-dice/controller";
import { createContext } from "svelte";

export type Send = (command: Command) => Promise<void>;

/** How every component reaches the controller. */
export const [getSend, setSend] = createContext<Send>();

/** Says that code which loads on demand did not arrive. */
export function notLoaded(what: string): Command {
  return { type: "tell", text: cannotLoad(what), refused: true };
}
