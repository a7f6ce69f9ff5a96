import type { Category } from "@poker-dice/core";
import type { IncomingFile } from "./host.js";

/** How many games each of History's long lists has been paged past. */
export interface HistoryPlace {
  readonly recent?: number;
  readonly unfinished?: number;
}

/** A page, as a value that a browser can keep in its history. */
export type PageRef =
  | { readonly kind: "rules" | "keys" | "seed" }
  | ({ readonly kind: "history" } & HistoryPlace)
  /** About the game in that slot, or else the one on the table. */
  | { readonly kind: "review" | "scorecard" | "delete"; readonly game?: string };

/** What to play first. With none of these, the last game goes on. */
export interface Start {
  readonly seed?: string;
  readonly daily?: boolean;
  readonly file?: IncomingFile;
}

/** All that a front end can ask for. */
export type Command =
  | { readonly type: "roll" | "apply-hint" | "new" | "daily" | "ask-file" }
  /** `sure` skips any question that would be asked first. */
  | { readonly type: "undo" | "hint" | "quit"; readonly sure?: boolean }
  /** Positions count from 0. */
  | { readonly type: "toggle"; readonly position: number }
  | { readonly type: "hold"; readonly positions: readonly number[] }
  | { readonly type: "score"; readonly category: Category }
  | { readonly type: "play-seed"; readonly text: string }
  | { readonly type: "load"; readonly file: IncomingFile }
  | { readonly type: "save"; readonly game?: string }
  | { readonly type: "saved" | "downloaded"; readonly name: string }
  | { readonly type: "resume" | "delete"; readonly game: string }
  /** Puts a front end's own message on the status line. */
  | { readonly type: "tell"; readonly text: string; readonly refused?: boolean }
  /** Opens these pages, the last on top, in place of any that are open. */
  | { readonly type: "show"; readonly pages: readonly PageRef[] }
  /** Opens a page on top of the others. */
  | { readonly type: "open"; readonly page: PageRef }
  /** Goes back one page, or straight to the table. */
  | { readonly type: "back" | "close" };

export interface Action {
  readonly label: string;
  readonly command: Command;
}

export interface Button extends Action {
  /** Also plain mode's word for it. */
  readonly id: string;
  /** As a menu shows it: "U", "Ctrl+N". */
  readonly key?: string;
  /** One that is greyed out still sends its command, which says why it cannot work. */
  readonly enabled: boolean;
  /** Small print: "2 left". */
  readonly detail?: string;
}
