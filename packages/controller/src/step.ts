import type { Coach } from "@poker-dice/coach";
import type { Category } from "@poker-dice/core";
import type { Host } from "./host.js";
import type { Library } from "./keeping/library.js";
import type { SafeStorage } from "./keeping/safe-storage.js";
import type { State } from "./state.js";

/** What a command did. The status line, speech and sound are made from these. */
export type Event =
  | { readonly type: "rolled" | "hinted" | "bonus" | "ended" | "waiting" }
  /** These dice were held or released. */
  | { readonly type: "held"; readonly positions: readonly number[] }
  | { readonly type: "scored" | "undone"; readonly category: Category }
  /** `switched` has put something else on the table. */
  | { readonly type: "switched" | "told" | "refused"; readonly text: string };

export interface Result {
  readonly state: State;
  readonly events: readonly Event[];
}

/** What lies outside the state. */
export interface Context {
  readonly host: Host;
  readonly storage: SafeStorage;
  readonly library: Library;
  /** There once it has loaded. */
  readonly coach?: Coach;
}

export function silent(state: State): Result {
  return { state, events: [] };
}

export function tell(state: State, text: string): Result {
  return { state, events: [{ type: "told", text }] };
}

export function refuse(state: State, text: string): Result {
  return { state, events: [{ type: "refused", text }] };
}

/** The command is sent again once the coach has loaded, unless the player has moved on. */
export function waitForCoach(state: State): Result {
  return { state, events: [{ type: "waiting" }] };
}
