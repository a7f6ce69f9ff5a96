import { gradeOf, type Choice, type Coach, type Rule } from "@poker-dice/coach";
import { NEAR_BEST } from "@poker-dice/coach/teaching";
import { replayRecord, type GameRecord } from "@poker-dice/core";
import { withHolds } from "../base/game.js";
import { REFUSALS } from "../base/words.js";
import { adviceLabel, adviceFor } from "../coaching/advice.js";
import { choiceIn, costOf, phraseOf, positionIn, ruleFor } from "../coaching/choices.js";
import { reasonAgainst, reasonFor, type Reason } from "../coaching/reason.js";
import { deed, gradeAndCost } from "../coaching/verdict.js";
import type { Move } from "../model/command.js";
import type { Coached } from "../model/context.js";
import { refuse, type Result } from "../model/result.js";
import {
  playOf,
  type Coaching,
  type Puzzle,
  type Drill,
  type Solving,
  type State,
} from "../model/state.js";
import { hold } from "../play/moves.js";
import { schedule } from "./schedule.js";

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
  const [better, lost] = [options[0]!, costOf(options, tried)!];
  const [solved, grade] = [lost <= NEAR_BEST, gradeOf(lost)];
  const coaching: Coaching = solved
    ? {
        grade,
        aside: onlySeems(solving),
        title: `Solved: ${phraseOf(position, tried)} is ${grade === "best" ? "best" : "nearly best"}`,
        ...(grade === "best"
          ? explain(context.coach, solving, tried)
          : reasonAgainst(context.coach, { position, better, worse: tried })),
      }
    : {
        grade,
        aside: onlySeems(solving),
        title: `${gradeAndCost(lost)}: you ${deed(position, tried)}`,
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
  const rule = ruleIn(coach, solving.record);
  const clue = rule ? { title: `Clue: ${rule.title}`, text: rule.text, rule } : NO_RULE;
  const activity = { ...solving, clue, coaching: undefined };
  return { state: { ...state, activity, pages: [] }, events: [{ type: "coached" }] };
}

const NO_RULE = {
  title: "Clue: no rule fits here",
  text: "Think about the bonus, and about which categories are still open.",
};

/** Shows the move, and why it beats the player's if they have made one. */
export function answer(state: State, solving: Solving, context: Coached): Promise<Result> {
  const { coach } = context;
  const { record, puzzle, tried } = solving;
  const position = positionIn(record);
  const better = coach.rank(position)[0]!;
  const played = tried ? undefined : puzzle.played;
  const coaching: Coaching = {
    title: `Answer: ${adviceLabel(position, better)}`,
    aside: onlySeems(solving) ?? (played && `In the game you ${deed(position, played)}.`),
    ...explain(coach, solving, better),
    advice: adviceFor(better, record),
  };
  return conclude(state, { ...solving, coaching }, context, false);
}

/** Why a best move is best: against the one that the player made, here or in their game, if they did. */
function explain(coach: Coach, { record, puzzle, tried }: Solving, better: Choice): Reason {
  const [position, worse] = [positionIn(record), tried ?? puzzle.played ?? puzzle.seems];
  return worse
    ? reasonAgainst(coach, { position, better, worse })
    : reasonFor(coach, position, better);
}

/** The Playbook's rule that gives the best move, if one does. */
export function ruleIn(coach: Coach, record: GameRecord): Rule | undefined {
  const position = positionIn(record);
  return ruleFor(position, coach.rank(position)[0]!);
}

export function withResult(drill: Drill, { record }: Puzzle, solved: boolean, coach: Coach): Drill {
  const { results, missed = [] } = drill;
  const miss = solved ? [] : [ruleIn(coach, record)?.id ?? ""];
  return { ...drill, results: [...results, solved], missed: [...missed, ...miss] };
}

function onlySeems({ puzzle, within }: Solving): string | undefined {
  const rule = within.kind === "drill" && puzzle.seems && within.rule;
  return rule ? `“${rule.title}” only seems to apply here.` : undefined;
}

/** Only the first try counts, and only in a drill: in a replay the answer has just been shown. */
async function conclude(
  state: State,
  solving: Solving,
  context: Coached,
  solved: boolean,
): Promise<Result> {
  const { within, counted, puzzle } = solving;
  const counts = !counted && within.kind === "drill";
  const activity: Solving = {
    ...solving,
    within: counts ? withResult(within, puzzle, solved, context.coach) : within,
    counted: true,
  };
  return {
    state: { ...state, pages: [], activity },
    events: [{ type: "coached" }],
    effects: counts ? await schedule(context, puzzle, solved, within.rule?.id) : [],
  };
}

function released({ record }: Puzzle): Solving["record"] {
  return withHolds(record, []);
}
