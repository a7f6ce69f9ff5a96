import { upTo, withHolds, type Game } from "../base/game.js";
import { adviceFor } from "../coaching/advice.js";
import { asJudged, reviewOf } from "../coaching/final-hands.js";
import { verdictOn } from "../coaching/verdict.js";
import type { Command } from "../model/command.js";
import type { Coached } from "../model/context.js";
import { refuse, type Result } from "../model/result.js";
import { playOf, type Replay, type State } from "../model/state.js";

/** Puts one of a game's decisions on the table. */
export function replay(state: State, context: Coached, game: Game, step: number): Result {
  return showStep(state, context, game, step, backToReview(state, game.slot));
}

/** The pages to go back to. The Review that is open may be of whatever is on the table, so its game is named. */
export function backToReview({ pages }: State, game: string): Replay["from"] {
  const top = pages.at(-1);
  return [...pages.slice(0, -1), { kind: "review", ...(top?.kind === "review" && top), game }];
}

/** Applies a command while a replay is on the table. */
export function inReplay(
  { type }: Command,
  state: State,
  replay: Replay,
  context: Coached,
): Result {
  if (type === "next" || type === "previous")
    return stepReplay(state, replay, context, type === "next" ? 1 : -1);
  return refuse(state, "This is a replay. Choose Try it to play this decision yourself.");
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
  const { decisions } = reviewOf(coach, game.record);
  const decision = decisions[step];
  if (!decision) return refuse(state, `That was the ${step < 0 ? "first" : "last"} decision.`);
  const { played, best, mistake } = decision;
  const stood = upTo(asJudged(game.record), decision);
  // Dice that were held and then scored were no part of the decision.
  const record = "hold" in played ? stood : withHolds(stood, []);
  const coaching = {
    ...verdictOn(coach, decision, game.record.guest ? "they" : "you"),
    advice: adviceFor(mistake ? best : played, record),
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
