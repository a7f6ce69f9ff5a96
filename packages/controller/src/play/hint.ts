import { hasHand, isFinished, whyPractice, withHolds, type SeededRecord } from "../base/game.js";
import { REFUSALS } from "../base/words.js";
import type { Context } from "../model/context.js";
import { phaseOf } from "../model/phase.js";
import { refuse, type Result } from "../model/result.js";
import { playOf, type Coaching, type State } from "../model/state.js";
import { afterMove, move, roll } from "./moves.js";
import { ask, NOW_PRACTICE } from "./question.js";

export function canHint({ activity }: State): boolean {
  return (
    activity.kind === "play" &&
    hasHand(activity.game.record) &&
    phaseOf(activity).kind === "playing"
  );
}

/** The refusal or the question that comes before a hint, if any does. It needs no coach. */
export function beforeHint(state: State, sure = false): Result | undefined {
  const { record } = playOf(state).game;
  if (!hasHand(record))
    return refuse(state, REFUSALS[isFinished(record) ? "game-over" : "blank-dice"]);
  return sure || whyPractice(record) ? undefined : ask(state, "hint");
}

export function giveHint(state: State, coaching: Coaching): Result {
  return {
    state: helped(state, playOf(state).game.record, coaching),
    events: [{ type: "hinted" }],
  };
}

/** Shows the coach's help, which ends the game's rank. */
export function helped(state: State, record: SeededRecord, coaching: Coaching): State {
  const hint = { ...coaching, consequence: whyPractice(record) ? undefined : NOW_PRACTICE };
  return afterMove(state, { ...record, hinted: true }, { hint });
}

/** Scores the hinted category, or holds the hinted dice and rolls the rest. */
export function applyHint(state: State, { host }: Context): Result {
  const { game, hint } = playOf(state);
  const advice = hint?.advice;
  if (!advice) return refuse(state, "There is no hint to apply. Ask for one first.");
  if ("category" in advice) return move(state, host, { type: "score", category: advice.category });
  return roll(afterMove(state, withHolds(game.record, advice.held)), host);
}
