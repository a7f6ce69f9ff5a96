import type { Grade } from "@poker-dice/coach";
import type { Coaching } from "./state.js";

export interface Rival {
  readonly label: string;
  readonly score: number;
  /** After each round. */
  readonly totals: readonly number[];
}

/** What needs the coach or the other games. No move waits for it: it is found afterwards, and added. */
export interface Derived {
  /** Those who have played this seed, best score first. */
  readonly friends?: readonly Rival[];
  /** Between games: what the other stored games tell. */
  readonly standing?: {
    readonly isBest: boolean;
    readonly streak: number;
    /** This game has made a streak longer. */
    readonly extendsStreak: boolean;
    readonly offersDaily: boolean;
  };
  /** A finished game, as the coach sees it. */
  readonly story?: {
    /** Two short ones at most. */
    readonly lines: readonly string[];
    readonly grades: readonly Grade[];
    /** Every decision was seen, made without help, and right. */
    readonly isFlawless: boolean;
  };
  /** After a ranked game: the player's best score, and any level that the game raised them to. */
  readonly progress?: { readonly best: number; readonly newLevel?: string };
  /** The Tutor's word on the last decision. */
  readonly verdict?: Coaching;
}
