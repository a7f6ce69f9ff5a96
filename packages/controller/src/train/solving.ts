import { gradeOf, type Choice } from "@poker-dice/coach";
import { replayRecord } from "@poker-dice/core";
import { withHolds } from "../base/game.js";
import { choiceLabel, REFUSALS } from "../base/words.js";
import { advise, markFor } from "../coaching/advice.js";
import { explain, type Judged } from "../coaching/explain.js";
import { expectedOf } from "../coaching/outlook.js";
import { gradeAndCost, verdictOn } from "../coaching/verdict.js";
import type { Move } from "../model/command.js";
import type { Coached } from "../model/context.js";
import { refuse, type Result } from "../model/result.js";
import { playOf, type Coaching, type Puzzle, type Solving, type State } from "../model/state.js";
import { hold } from "../play/moves.js";
import { positionIn, schedule } from "./due.js";

/** A choice this close to the best solves a solving. */
const TOLERANCE = 0.5;

export function setPuzzle(state: State, puzzle: Puzzle, within: Solving["within"]): Result {
  const activity: Solving = {
    kind: "puzzle",
    play: playOf(state),
    puzzle,
    record: released(puzzle),
    within,
  };
  return { state: { ...state, activity, pages: [] }, events: [{ type: "switched", text: "" }] };
}

export function tryAgain(state: State, solving: Solving): Result {
  const activity = { ...solving, record: released(solving.puzzle), coaching: undefined };
  return { state: { ...state, activity, pages: [] }, events: [{ type: "switched", text: "" }] };
}

/** A roll or a scoring is judged, and not made. A wrong one is not told the answer. */
export async function tryMove(
  state: State,
  solving: Solving,
  context: Coached,
  move: Move,
): Promise<Result> {
  if (move.type === "toggle" || move.type === "hold")
    return hold(state, move, (rounds) => ({
      ...state,
      pages: [],
      activity: { ...solving, record: { rounds }, coaching: undefined },
    }));

  const engine = replayRecord(solving.record);
  const outcome = move.type === "roll" ? engine.rollDice() : engine.checkCategory(move.category);
  if (!outcome.ok) return refuse(state, REFUSALS[outcome.reason]);
  const { dice, held } = solving.record.rounds.at(-1)!.rolls.at(-1)!;
  const tried: Choice =
    move.type === "roll"
      ? { hold: dice.filter((_, at) => held[at]).sort() }
      : { category: move.category };

  const decision = judge(context, solving, tried);
  const { lost } = decision;
  const solved = lost <= TOLERANCE;
  const grade = gradeOf(lost);
  const coaching: Coaching = solved
    ? {
        ...verdictOn(context.coach, decision),
        title:
          grade === "best"
            ? `Solved: ${choiceLabel(tried)} is best`
            : `Solved, ${lost.toFixed(2)} short of ${choiceLabel(decision.best)}`,
      }
    : {
        grade,
        title: `${gradeAndCost(lost)}: you chose ${choiceLabel(tried)}`,
        text: "There is a better move. Try again, or see the answer.",
      };
  return conclude(
    state,
    { ...solving, coaching, tried: solved ? undefined : tried },
    context,
    solved,
  );
}

/** Shows the best choice, and why it beats the player's if they have made one. */
export function answer(state: State, solving: Solving, context: Coached): Promise<Result> {
  const { choice, title, text, others } = advise(context.coach, positionIn(solving.record));
  const wrong = solving.tried ?? solving.puzzle.played;
  const against = wrong && `${solving.tried ? "Your try" : "In the game"}: ${choiceLabel(wrong)}.`;
  const reason = wrong
    ? { text: explain(context.coach, judge(context, solving, wrong)), others: against }
    : { text, others };
  const coaching = { title: `Answer: ${title}`, ...reason, mark: markFor(choice, solving.record) };
  return conclude(state, { ...solving, coaching }, context, false);
}

/** Only the first try counts, and only in a sitting: in a replay the answer has just been shown. */
async function conclude(
  state: State,
  solving: Solving,
  context: Coached,
  solved: boolean,
): Promise<Result> {
  const { within, counted, puzzle } = solving;
  const counts = !counted && within.kind === "sitting";
  const activity: Solving = {
    ...solving,
    within: counts ? { ...within, results: [...within.results, solved] } : within,
    counted: true,
  };
  return {
    state: { ...state, pages: [], activity },
    events: [{ type: "coached" }],
    effects: counts ? await schedule(context, puzzle, solved) : [],
  };
}

function judge({ coach }: Coached, { record }: Solving, played: Choice): Judged {
  const position = positionIn(record);
  const options = coach.rank(position);
  const best = options[0]!;
  return {
    position,
    played,
    best,
    lost: best.expected - expectedOf(options, played),
  };
}

function released({ record }: Puzzle): Solving["record"] {
  return withHolds(record, []);
}
