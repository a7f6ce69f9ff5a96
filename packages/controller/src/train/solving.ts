import { gradeOf } from "@poker-dice/coach";
import { NEAR_BEST, soundRule } from "@poker-dice/coach/teaching";
import { replayRecord } from "@poker-dice/core";
import { withHolds } from "../base/game.js";
import { choiceLabel, REFUSALS } from "../base/words.js";
import { adviceLabel, markFor } from "../coaching/advice.js";
import { choiceIn, costOf, positionIn, ruleOf } from "../coaching/choices.js";
import { reasonAgainst, reasonFor } from "../coaching/reason.js";
import { gradeAndCost } from "../coaching/verdict.js";
import type { Move } from "../model/command.js";
import type { Coached } from "../model/context.js";
import { refuse, type Result } from "../model/result.js";
import { playOf, type Coaching, type Puzzle, type Solving, type State } from "../model/state.js";
import { hold } from "../play/moves.js";
import { schedule } from "./due.js";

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
  const [position, tried] = [positionIn(solving.record), choiceIn(solving.record, move)];
  const options = context.coach.rank(position);
  const lost = costOf(options, tried)!;
  const [solved, grade] = [lost <= NEAR_BEST, gradeOf(lost)];
  const coaching: Coaching = solved
    ? {
        grade,
        title:
          grade === "best"
            ? `Solved: ${choiceLabel(tried)} is best`
            : `Solved, ${lost.toFixed(2)} short of ${choiceLabel(options[0]!)}`,
        aside: onlySeems(solving),
        ...reasonFor(context.coach, position, tried),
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

/** Shows just the rule, and leaves the move to be found. */
export function clue(state: State, solving: Solving, { coach }: Coached): Result {
  const position = positionIn(solving.record);
  const rule = ruleOf(soundRule(position, coach.rank(position))?.rule);
  const clue = rule
    ? { title: `Clue: ${rule.title}`, text: rule.text }
    : { title: "Clue: a finer point", text: FINER_CLUE };
  const activity = { ...solving, clue, coaching: undefined };
  return { state: { ...state, activity, pages: [] }, events: [{ type: "coached" }] };
}

const FINER_CLUE =
  "The Playbook's move is not the best here. Look at the bonus, and at what is still open.";

/** Shows the move, and why it beats the player's if they have made one. */
export function answer(state: State, solving: Solving, context: Coached): Promise<Result> {
  const { coach } = context;
  const { record, puzzle, tried, within } = solving;
  const position = positionIn(record);
  const options = coach.rank(position);
  // A sitting on a rule teaches that rule's move, even where another is a shade better.
  const isOnRule = within.kind === "sitting" && within.rule;
  const better = (isOnRule && soundRule(position, options)?.choice) || options[0]!;
  const worse = tried ?? puzzle.played ?? puzzle.seems;
  const coaching: Coaching = {
    title: `Answer: ${adviceLabel(better)}`,
    aside: onlySeems(solving) ?? (puzzle.played && `In the game: ${choiceLabel(puzzle.played)}.`),
    ...(worse
      ? reasonAgainst(coach, { position, better, worse })
      : reasonFor(coach, position, better)),
    mark: markFor(better, record),
  };
  return conclude(state, { ...solving, coaching }, context, false);
}

function onlySeems({ puzzle, within }: Solving): string | undefined {
  const rule = within.kind === "sitting" && puzzle.seems && within.rule;
  return rule ? `“${rule.title}” only seems to apply here.` : undefined;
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

function released({ record }: Puzzle): Solving["record"] {
  return withHolds(record, []);
}
