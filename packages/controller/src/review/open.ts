import type { PageRef } from "../command.js";
import { lastScoring } from "../game.js";
import type { Play, State } from "../state.js";
import { refuse, silent, waitForCoach, type Context, type Result } from "../step.js";

export function canReview({ game }: Play): boolean {
  const [first] = game.record.rounds;
  return first !== undefined && (first.category !== undefined || first.rolls.length > 1);
}

/** Opens pages. Only a review needs more than to be listed in the state. */
export function show(state: State, { coach }: Context, pages: readonly PageRef[]): Result {
  const top = pages.at(-1);
  if (top?.kind !== "review") return silent({ ...state, pages });
  if (!top.game && !canReview(state.activity))
    return refuse(state, "Nothing to review yet. Make a decision first.");
  if (!coach) return waitForCoach(state);

  const { slot, record } = state.activity.game;
  const corrects =
    (top.game ?? slot) === slot &&
    lastScoring(record) &&
    coach.review(record).decisions.at(-1)?.mistake;
  const activity = corrects ? { ...state.activity, corrected: true } : state.activity;
  return silent({ ...state, activity, pages });
}
