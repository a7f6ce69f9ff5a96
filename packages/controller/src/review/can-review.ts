import { AWAY } from "../base/words.js";
import type { PageRef } from "../model/command.js";
import { gameOnTable } from "../model/current-game.js";
import { refuse, type Result } from "../model/result.js";
import type { State } from "../model/state.js";

/** Whether a decision has been made in the game on the table. */
export function canReview(state: State): boolean {
  const [first] = gameOnTable(state)?.record.rounds ?? [];
  return first !== undefined && (first.category !== undefined || first.rolls.length > 1);
}

/** The refusal, if the top one of these pages is a Review with nothing to show. */
export function refusalToShow(state: State, pages: readonly PageRef[]): Result | undefined {
  const top = pages.at(-1);
  if (top?.kind !== "review" || top.game || canReview(state)) return undefined;
  return refuse(state, gameOnTable(state) ? "Nothing to review yet. Make a decision first." : AWAY);
}
