import type { Coach } from "@poker-dice/coach";
import type { Category } from "@poker-dice/core";
import type { Host } from "./host.js";
import { Library } from "./keeping/library.js";
import { SafeStorage } from "./keeping/safe-storage.js";
import type { State } from "./state.js";

/** What a command did. The status line, speech and sound are made from these. */
export type Event =
  | { readonly type: "rolled" | "bonus" | "ended" | "waiting" }
  /** The coach has spoken: with a hint, or about a puzzle or a replayed decision. */
  | { readonly type: "hinted" | "coached" }
  | { readonly type: "asked" }
  /** These dice were held or released. */
  | { readonly type: "held"; readonly positions: readonly number[] }
  | { readonly type: "scored" | "undone"; readonly category: Category }
  /** `switched` has put something else on the table. */
  | { readonly type: "switched" | "told" | "refused"; readonly text: string };

export interface Result {
  readonly state: State;
  readonly events: readonly Event[];
  /** What has come late, for one who has already heard the events. */
  readonly aside?: string;
}

export type Step = (state: State) => Result | Promise<Result>;

/** What lies outside the state. */
export interface Context {
  readonly host: Host;
  readonly storage: SafeStorage;
  readonly library: Library;
  /** There once it has loaded. */
  readonly coach?: Coach;
}

/** The context of a command that has waited for the coach. */
export type Coached = Context & { readonly coach: Coach };

export function makeContext(host: Host): Context {
  const storage = new SafeStorage(host.storage);
  return { host, storage, library: new Library({ host, storage }) };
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
