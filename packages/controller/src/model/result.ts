import type { Category } from "@poker-dice/core";
import type { Game } from "../base/game.js";
import { causeOf } from "../base/words.js";
import type { IncomingFile } from "../store/storage.js";
import type { ShareWay } from "./command.js";
import type { FileRequest, OutgoingFile } from "./host.js";
import type { State } from "./state.js";

/** What a command did. The status line, speech and sound are made from these. */
export type Event =
  | { readonly type: "rolled" | "bonus" | "ended" | "waiting" }
  /** The coach has spoken: with a hint, or about a puzzle or a replayed decision. */
  | { readonly type: "hinted" | "coached" }
  | { readonly type: "asked" }
  /** The entry of a roll has begun, or has a face more or fewer. */
  | { readonly type: "entered" }
  /** These dice were held or released. */
  | { readonly type: "held"; readonly positions: readonly number[] }
  | { readonly type: "scored" | "undone"; readonly category: Category }
  /** `switched` has put something else on the table. */
  | { readonly type: "switched" | "told" | "refused"; readonly text: string };

/** What a command wants done outside the state. The game on the table is stored without asking. */
export type Effect =
  /** A game that is not on the table. */
  | { readonly type: "store"; readonly game: Game }
  | { readonly type: "delete"; readonly game: Game }
  /** An option, a name or a puzzle. */
  | { readonly type: "note"; readonly key: string; readonly text: string }
  | { readonly type: "ask-file"; readonly request: FileRequest }
  | { readonly type: "offer-file"; readonly file: OutgoingFile }
  | { readonly type: "back-up" }
  | { readonly type: "restore"; readonly file: IncomingFile }
  | { readonly type: "share"; readonly text: string; readonly way: ShareWay }
  | { readonly type: "quit"; readonly sure: boolean };

/** What a command gives. It only decides: the shell performs its effects, and publishes. */
export interface Result {
  readonly state: State;
  readonly events: readonly Event[];
  readonly effects?: readonly Effect[];
}

export function silent(state: State, ...effects: Effect[]): Result {
  return { state, events: [], effects };
}

export function tell(state: State, text: string, ...effects: Effect[]): Result {
  return { state, events: [{ type: "told", text }], effects };
}

export function refuse(state: State, text: string): Result {
  return { state, events: [{ type: "refused", text }] };
}

export function failed(state: State, error: unknown): Result {
  return refuse(state, `That did not work (${causeOf(error)}). You can play on.`);
}
