import type { Category } from "@poker-dice/core";
import type { PageRef } from "./command.js";
import type { Game } from "./game.js";
import type { GameRef } from "./keeping/bookmark.js";
import type { Notices } from "./keeping/safe-storage.js";

/** All that one window shows. It never changes: a command gives a new one. */
export interface State {
  readonly activity: Play;
  /** The open pages, each on top of the one it came from. */
  readonly pages: readonly PageRef[];
  /** Warnings about storage. They stay until the next scoring. */
  readonly notices: Notices;
  readonly closed?: boolean;
}

/** The player's own game, which is stored. All but `game` lasts only until the next move. */
export interface Play {
  readonly kind: "play";
  readonly game: Game;
  /** The game that Undo would bring back. */
  readonly left?: GameRef;
  readonly hint?: Hint;
  /** A review has corrected the last scoring. */
  readonly corrected?: boolean;
  /** How a finished game stands among the others, once they have been looked through. */
  readonly standing?: { readonly isBest: boolean };
}

/** A choice, as the table marks it. */
export type Mark = { readonly held: readonly boolean[] } | { readonly category: Category };

export interface Hint {
  readonly mark: Mark;
  readonly title: string;
  readonly reason: string;
  /** The next best options, with the expected points that each gives up. */
  readonly others?: string;
  /** What taking this hint did to the game. */
  readonly note?: string;
}
