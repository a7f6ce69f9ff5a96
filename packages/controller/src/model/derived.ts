import type { Coaching } from "./state.js";

/** What needs the coach or the other games. No move waits for it: it is found afterwards, and added. */
export interface Derived {
  /** Those who have played this seed, best score first. */
  readonly friends?: readonly { readonly label: string; readonly score: number }[];
  /** Between games: what the other stored games tell. */
  readonly standing?: {
    readonly isBest: boolean;
    readonly streak: number;
    readonly offersDaily: boolean;
  };
  /** A finished game, in two short lines at most. */
  readonly story?: readonly string[];
  /** The Tutor's word on the last decision. */
  readonly verdict?: Coaching;
}
