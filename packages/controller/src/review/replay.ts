import { upTo, withHolds, type Game } from "../game.js";
import { markFor } from "../play/advice.js";
import { playOf, type Replay, type State } from "../state.js";
import { refuse, type Coached, type Result } from "../step.js";
import { GONE } from "../words.js";
import { noteCorrection } from "./correction.js";
import { verdictOn } from "./verdict.js";

/** Puts one of a game's decisions on the table. */
export async function replay(
  before: State,
  context: Coached,
  slot: string,
  step: number,
): Promise<Result> {
  const game = await context.library.load(slot);
  if (!game) return refuse(before, GONE);
  const state = await noteCorrection(before, context, game);
  // The review that this came from may have been of whatever was on the table.
  const from = [...state.pages.slice(0, -1), { kind: "review", game: slot } as const];
  return showStep(state, context, game, step, from);
}

export function stepReplay(
  state: State,
  { game, step, from }: Replay,
  context: Coached,
  by: number,
): Result {
  return showStep(state, context, game, step + by, from);
}

function showStep(
  state: State,
  { coach }: Coached,
  game: Game,
  step: number,
  from: Replay["from"],
): Result {
  const { decisions } = coach.review(game.record);
  const decision = decisions[step];
  if (!decision) return refuse(state, `That was the ${step < 0 ? "first" : "last"} decision.`);
  const { played, best, mistake } = decision;
  const stood = upTo(game.record, decision);
  // Dice that were held and then scored were no part of the decision.
  const record = "hold" in played ? stood : withHolds(stood, []);
  const coaching = {
    ...verdictOn(coach, decision),
    mark: markFor(mistake ? best : played, record),
  };
  const activity: Replay = {
    kind: "replay",
    play: playOf(state),
    from,
    game,
    step,
    steps: decisions.length,
    record,
    coaching,
  };
  return {
    state: { ...state, activity, pages: [] },
    events: [{ type: "switched", text: "" }, { type: "coached" }],
  };
}
