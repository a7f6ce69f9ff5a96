import type { Grade, Rule } from "@poker-dice/coach";
import type { Coaching } from "./state.js";

/** A friend whose game was a first attempt without help. */
export interface Rival {
  readonly label: string;
  readonly score: number;
  /** After each round. */
  readonly totals: readonly number[];
}

/** What needs the coach or the other games. No move waits for it: it is found afterwards, and added. */
export interface Derived {
  /** Those who have played this seed, best score first. */
  readonly friends?: { readonly count: number; readonly rivals: readonly Rival[] };
  /** What the other stored games tell of a finished one. */
  readonly stats?: {
    readonly isBest: boolean;
    readonly streak: number;
    /** This game has made a streak longer. */
    readonly extendsStreak: boolean;
    /** Until tomorrow's daily game, once today's counts for the streak. */
    readonly hoursToWait?: number;
    /** It is a daily game that was played too early for the streak. If `isDue`, a replay now counts. */
    readonly tooEarly?: { readonly date: string; readonly isDue: boolean };
  };
  /** A finished game, as the coach sees it. */
  readonly story?: {
    /** "Strong play, unlucky dice". */
    readonly verdict: string;
    readonly grades: readonly Grade[];
    /** Its best move of those that are easy to miss. */
    readonly find?: { readonly move: string; readonly round: number };
    /** Every decision was seen, made without help, and right. */
    readonly isFlawless: boolean;
  };
  /** There is no story, since the coach could not be loaded. */
  readonly lacksCoach?: boolean;
  /** What the coach makes of the player's games, after one of them. */
  readonly progress?: {
    readonly lesson?: Pick<Rule, "id" | "title">;
    /** After a ranked game that is not the first. */
    readonly best?: number;
    readonly newLevel?: string;
  };
  /** The Tutor's word on the last decision. */
  readonly verdict?: Coaching;
}
