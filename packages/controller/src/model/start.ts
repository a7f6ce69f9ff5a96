import type { IncomingFile } from "../store/storage.js";

/** What a link asks for: today's game, or a seed. A fragment holds a friend's finished game. */
export type Link = "daily" | { readonly seed: string; readonly fragment?: string };

/** The links in an address or a pasted text. The last says what to play. A bare address has none. */
export interface Linked {
  readonly kind: "links";
  readonly links: readonly Link[];
  /** They were followed before, and are only still in the address bar. */
  readonly reloaded?: boolean;
}

/** What to play first. With "last", the last game goes on. With "visit", a new day brings its game. */
export type Start =
  | { readonly kind: "last" | "visit" | "daily" | "own-dice" | "train" }
  | { readonly kind: "seed"; readonly seed: string }
  | { readonly kind: "file"; readonly file: IncomingFile }
  | Linked;
