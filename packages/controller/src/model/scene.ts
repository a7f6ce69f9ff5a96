import type { Coaching } from "./state.js";
import type { View } from "./view.js";

/** The part of the view that differs between a game, a replay and a puzzle. */
export interface Scene extends Pick<
  View,
  | "strip"
  | "name"
  | "isOpening"
  | "practice"
  | "race"
  | "canHold"
  | "canScore"
  | "buttons"
  | "question"
  | "result"
> {
  /** Tells one game or puzzle from the next. */
  readonly id: string;
  /** In place of the round's number. */
  readonly round?: string;
  readonly coaching?: Coaching;
  /** The rule that the question names. */
  readonly rule?: Coaching["rule"];
  /** Where the primary button is, if not in the middle. */
  readonly primary?: View["primary"];
  /** In place of the figures behind what the coach says. */
  readonly more?: View["more"];
  readonly bigHand?: Omit<NonNullable<View["bigHand"]>, "isNew"> & {
    /** The dice that make it, as they are shown. */
    readonly positions: readonly number[];
  };
  /** The faces so far of a roll that is being entered. */
  readonly entered?: readonly number[];
  /** What to do next. */
  readonly next: string;
}
