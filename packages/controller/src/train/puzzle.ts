import { gradeOf, type Choice } from "@poker-dice/coach";
import { replayRecord } from "@poker-dice/core";
import type { Move } from "../command.js";
import { withHolds } from "../game.js";
import { advise, markFor } from "../play/advice.js";
import { hold } from "../play/moves.js";
import { expectedOf } from "../play/outlook.js";
import { explain, type Judged } from "../review/explain.js";
import { gradeAndCost, verdictOn } from "../review/verdict.js";
import { playOf, type Coaching, type Puzzle, type State, type Task } from "../state.js";
import { refuse, type Coached, type Result } from "../step.js";
import { choiceLabel, REFUSALS } from "../words.js";
import { positionIn, schedule } from "./tasks.js";

/** A choice this close to the best solves a puzzle. */
const TOLERANCE = 0.5;

export function setPuzzle(state: State, task: Task, within: Puzzle["within"]): Result {
  const activity: Puzzle = {
    kind: "puzzle",
    play: playOf(state),
    task,
    record: released(task),
    within,
  };
  return { state: { ...state, activity, pages: [] }, events: [{ type: "switched", text: "" }] };
}

export function tryAgain(state: State, puzzle: Puzzle): Result {
  const activity = { ...puzzle, record: released(puzzle.task), coaching: undefined };
  return { state: { ...state, activity, pages: [] }, events: [{ type: "switched", text: "" }] };
}

/** A roll or a scoring is judged, and not made. A wrong one is not told the answer. */
export async function attempt(
  state: State,
  puzzle: Puzzle,
  context: Coached,
  move: Move,
): Promise<Result> {
  if (move.type === "toggle" || move.type === "hold")
    return hold(state, move, (rounds) => ({
      ...state,
      pages: [],
      activity: { ...puzzle, record: { rounds }, coaching: undefined },
    }));

  const engine = replayRecord(puzzle.record);
  const outcome = move.type === "roll" ? engine.rollDice() : engine.checkCategory(move.category);
  if (!outcome.ok) return refuse(state, REFUSALS[outcome.reason]);
  const { dice, held } = puzzle.record.rounds.at(-1)!.rolls.at(-1)!;
  const tried: Choice =
    move.type === "roll"
      ? { hold: dice.filter((_, at) => held[at]).sort() }
      : { category: move.category };

  const decision = judge(context, puzzle, tried);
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
    { ...puzzle, coaching, tried: solved ? undefined : tried },
    context,
    solved,
  );
}

/** Shows the best choice, and why it beats the player's if they have made one. */
export function answer(state: State, puzzle: Puzzle, context: Coached): Promise<Result> {
  const { choice, title, text, others } = advise(context.coach, positionIn(puzzle.record));
  const wrong = puzzle.tried ?? puzzle.task.played;
  const against = wrong && `${puzzle.tried ? "Your try" : "In the game"}: ${choiceLabel(wrong)}.`;
  const reason = wrong
    ? { text: explain(context.coach, judge(context, puzzle, wrong)), others: against }
    : { text, others };
  const coaching = { title: `Answer: ${title}`, ...reason, mark: markFor(choice, puzzle.record) };
  return conclude(state, { ...puzzle, coaching }, context, false);
}

/** Only the first try counts, and only in a sitting: in a replay the answer has just been shown. */
async function conclude(
  state: State,
  puzzle: Puzzle,
  context: Coached,
  solved: boolean,
): Promise<Result> {
  let { within } = puzzle;
  if (!puzzle.counted && within.kind === "sitting") {
    await schedule(context, puzzle.task, solved);
    within = { ...within, results: [...within.results, solved] };
  }
  return {
    state: { ...state, pages: [], activity: { ...puzzle, within, counted: true } },
    events: [{ type: "coached" }],
  };
}

function judge({ coach }: Coached, { record }: Puzzle, played: Choice): Judged {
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

function released({ record }: Task): Puzzle["record"] {
  return withHolds(record, []);
}
