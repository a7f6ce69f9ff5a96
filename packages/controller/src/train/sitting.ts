import { isFinished, upTo, type Game } from "../base/game.js";
import { positionIn, ruleOf } from "../coaching/choices.js";
import { asJudged, reviewOf } from "../coaching/final-hands.js";
import type { Command } from "../model/command.js";
import type { Coached } from "../model/context.js";
import { isMove } from "../model/phase.js";
import { refuse, type Result } from "../model/result.js";
import type { Puzzle, Sitting, Solving, State } from "../model/state.js";
import { goBack } from "../play/switch.js";
import { stepReplay } from "../review/replay.js";
import { duePuzzles, puzzleKey } from "./due.js";
import { freshPuzzle, lookAlike } from "./fresh.js";
import { answer, clue, setPuzzle, tryAgain, tryMove } from "./solving.js";

/** The puzzles in a sitting. */
const SITTING = 10;
/** In a sitting on one rule, how many it only seems to apply to. None is among the first few. */
const LOOK_ALIKES = 2;
const OPENING = 3;

/** Begins a sitting with the puzzles that are due: on one rule, or else on any. */
export async function train(state: State, context: Coached, id?: string): Promise<Result> {
  const rule = ruleOf(id);
  if (id !== undefined && !rule) return refuse(state, "That rule is not in the Playbook.");
  const due = await duePuzzles(context, id, SITTING - (rule ? LOOK_ALIKES : 0));
  const queue: (Puzzle | undefined)[] = Array.from({ length: SITTING }, (_, at) => due[at]);
  if (rule)
    for (const byte of context.host.randomBytes(LOOK_ALIKES)) {
      const puzzle = lookAlike(context, rule.id);
      if (puzzle) queue.splice(OPENING + (byte % (SITTING - OPENING - 1)), 0, puzzle);
    }
  return setNext(state, context, { kind: "sitting", rule, size: SITTING, queue, results: [] });
}

/** Makes a puzzle of the decision that a replay shows, or else of a finished game's costliest. */
export function retry(state: State, context: Coached, { slot, record }: Game): Result {
  const { activity, pages } = state;
  if (activity.kind === "replay" && pages.length === 0)
    return setPuzzle(state, { record: activity.record, cost: 0, own: true }, activity);
  const [worst] = isFinished(record)
    ? reviewOf(context.coach, record).decisions.toSorted((a, b) => b.lost - a.lost)
    : [];
  if (!worst?.mistake)
    return refuse(state, "There is no mistake to try again until a game is over with one.");
  const puzzle = {
    record: upTo(asJudged(record), worst),
    cost: worst.lost,
    played: worst.played,
    own: true,
    slot,
  };
  return setPuzzle(state, puzzle, { kind: "sitting", size: 1, queue: [], results: [] });
}

/** Applies a command while a puzzle is on the table. */
export function inPuzzle(
  command: Command,
  state: State,
  solving: Solving,
  context: Coached,
): Result | Promise<Result> {
  if (solving.within.kind === "sitting" && solving.within.over)
    return refuse(state, "This sitting is over. Train again, or go back to your game.");
  if (isMove(command)) return tryMove(state, solving, context, command);
  switch (command.type) {
    case "next":
      return nextPuzzle(state, solving, context);
    case "again":
      return tryAgain(state, solving);
    case "clue":
      return clue(state, solving, context);
    case "answer":
      return answer(state, solving, context);
    default:
      return refuse(state, "Puzzles only go forward.");
  }
}

function nextPuzzle(state: State, solving: Solving, context: Coached): Result {
  const { within, counted } = solving;
  if (within.kind === "replay") {
    const back = goBack(state);
    return within.step + 1 < within.steps ? stepReplay(back.state, within, context, 1) : back;
  }
  if (within.size === 1) return goBack(state);
  // One that is skipped stays due.
  const results = counted ? within.results : [...within.results, false];
  if (results.length < within.size) return setNext(state, context, { ...within, results });
  const activity: Solving = {
    ...solving,
    record: { rounds: [] },
    counted: true,
    coaching: undefined,
    clue: undefined,
    within: { ...within, results, over: true },
  };
  return { state: { ...state, activity, pages: [] }, events: [{ type: "switched", text: "" }] };
}

function setNext(state: State, context: Coached, sitting: Sitting): Result {
  const [puzzle = freshPuzzle(context, sitting), ...queue] = sitting.queue;
  if (!puzzle) return refuse(state, "No puzzle on that rule could be found.");
  const met = [...(sitting.met ?? []), puzzleKey(positionIn(puzzle.record))];
  return setPuzzle(state, puzzle, { ...sitting, queue, met });
}
