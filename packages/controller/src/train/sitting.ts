import { isFinished, upTo, type Game } from "../base/game.js";
import { positionIn, ruleOf } from "../coaching/choices.js";
import { asJudged, reviewOf } from "../coaching/final-hands.js";
import type { Command } from "../model/command.js";
import type { Coached } from "../model/context.js";
import { isMove } from "../model/phase.js";
import { refuse, type Result } from "../model/result.js";
import type { Puzzle, Sitting, Solving, State } from "../model/state.js";
import { goBack } from "../play/switch.js";
import { backToReview, stepReplay } from "../review/replay.js";
import { duePuzzles, puzzleKey, schedule } from "./due.js";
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
  const due = await duePuzzles(context, id, SITTING);
  const queue = rule ? withLookAlikes(due, context, rule.id) : due;
  return setNext(state, context, { kind: "sitting", rule, size: SITTING, queue, results: [] });
}

/** New look-alikes displace the last of the puzzles that are due, but never one that was missed. */
function withLookAlikes(due: readonly Puzzle[], context: Coached, rule: string): Sitting["queue"] {
  const missed = due.filter((puzzle) => puzzle.missed).length;
  const returning = due.filter((puzzle) => puzzle.seems).length;
  const room = Math.max(0, Math.min(LOOK_ALIKES - returning, SITTING - missed));
  const queue = Array.from({ length: SITTING - room }, (_, at) => due[at]);
  for (const byte of context.host.randomBytes(room)) {
    const puzzle = lookAlike(context, rule);
    if (puzzle) queue.splice(OPENING + (byte % (SITTING - OPENING - 1)), 0, puzzle);
  }
  return queue;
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
  const from = pages.length > 0 ? backToReview(state, slot) : undefined;
  return setPuzzle(state, puzzle, { kind: "sitting", size: 1, queue: [], results: [], from });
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

async function nextPuzzle(state: State, solving: Solving, context: Coached): Promise<Result> {
  const { within, counted, puzzle } = solving;
  if (within.kind === "replay") {
    const back = goBack(state);
    return within.step + 1 < within.steps ? stepReplay(back.state, within, context, 1) : back;
  }
  if (within.size === 1) return goBack(state);
  // One that is skipped is missed.
  const results = counted ? within.results : [...within.results, false];
  const effects = counted ? [] : await schedule(context, puzzle, false, within.rule?.id);
  if (results.length < within.size)
    return { ...setNext(state, context, { ...within, results }), effects };
  const activity: Solving = {
    ...solving,
    record: { rounds: [] },
    counted: true,
    coaching: undefined,
    clue: undefined,
    within: { ...within, results, over: true },
  };
  return {
    state: { ...state, activity, pages: [] },
    events: [{ type: "switched", text: "" }],
    effects,
  };
}

function setNext(state: State, context: Coached, sitting: Sitting): Result {
  const [puzzle = freshPuzzle(context, sitting), ...queue] = sitting.queue;
  if (!puzzle) return refuse(state, "No puzzle on that rule could be found.");
  const met = [...(sitting.met ?? []), puzzleKey(positionIn(puzzle.record))];
  return setPuzzle(state, puzzle, { ...sitting, queue, met });
}
