import { replayRecord } from "@poker-dice/core";
import type { Play, State } from "../state.js";
import { refuse, waitForCoach, type Context, type Result } from "../step.js";
import { REFUSALS } from "../words.js";
import { afterMove, hold, roll, score } from "./moves.js";

export function canHint({ game }: Play): boolean {
  const round = game.record.rounds.at(-1);
  return round !== undefined && round.category === undefined;
}

export async function hint(state: State, { coach }: Context): Promise<Result> {
  const { record } = state.activity.game;
  const engine = replayRecord(record);
  if (!canHint(state.activity))
    return refuse(state, REFUSALS[engine.gameOver() ? "game-over" : "blank-dice"]);
  if (!coach) return waitForCoach(state);

  const { advise, positionOf } = await import("../coaching.js");
  const note = record.hinted ? undefined : "This game is now practice.";
  const hint = { ...advise(coach, positionOf(engine)), note };
  return {
    state: afterMove(state, { ...record, hinted: true }, { hint }),
    events: [{ type: "hinted" }],
  };
}

/** Scores the hinted category, or holds the hinted dice and rolls the rest. */
export function applyHint(state: State): Result {
  const mark = state.activity.hint?.mark;
  if (!mark) return refuse(state, "There is no hint to apply. Ask for one first.");
  if ("category" in mark) return score(state, mark.category);
  return roll(hold(state, (position) => mark.held[position]!).state);
}
