import { replayRecord } from "@poker-dice/core";
import { whyPractice, withHolds } from "../game.js";
import { playOf, type State } from "../state.js";
import { refuse, waitForCoach, type Context, type Result } from "../step.js";
import { REFUSALS } from "../words.js";
import { afterMove, roll, score } from "./moves.js";
import { ask, NOW_PRACTICE } from "./question.js";

export function canHint({ activity }: State): boolean {
  const round = activity.kind === "play" ? activity.game.record.rounds.at(-1) : undefined;
  return round !== undefined && round.category === undefined;
}

export async function hint(state: State, { coach }: Context, sure = false): Promise<Result> {
  const { record } = playOf(state).game;
  const engine = replayRecord(record);
  if (!canHint(state))
    return refuse(state, REFUSALS[engine.gameOver() ? "game-over" : "blank-dice"]);
  const ranks = !whyPractice(record);
  if (ranks && !sure) return ask(state, "hint");
  if (!coach) return waitForCoach(state);

  const { hintFor } = await import("../lessons.js");
  const hint = { ...hintFor(coach, record), note: ranks ? NOW_PRACTICE : undefined };
  return {
    state: afterMove(state, { ...record, hinted: true }, { hint }),
    events: [{ type: "hinted" }],
  };
}

/** Scores the hinted category, or holds the hinted dice and rolls the rest. */
export function applyHint(state: State, { host }: Context): Result {
  const { game, hint } = playOf(state);
  const mark = hint?.mark;
  if (!mark) return refuse(state, "There is no hint to apply. Ask for one first.");
  if ("category" in mark) return score(state, mark.category);
  return roll(afterMove(state, withHolds(game.record, mark.held)), host);
}
