import type { Game } from "../base/game.js";
import { causeOf } from "../base/words.js";
import type { IncomingFile } from "../store/storage.js";
import type { Event } from "./event.js";
import type { OutgoingFile } from "./host.js";
import type { State } from "./state.js";

export type { Event };

/** What a command wants done outside the state. The game on the table is stored without asking. */
export type Effect =
  /** A game that is not on the table. */
  | { readonly type: "store"; readonly game: Game }
  | { readonly type: "delete"; readonly game: Game; readonly done?: string }
  /** An option, a name or a puzzle. */
  | { readonly type: "note"; readonly key: string; readonly text: string }
  | { readonly type: "offer-file"; readonly file: OutgoingFile }
  | { readonly type: "back-up" }
  | { readonly type: "restore"; readonly file: IncomingFile }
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
