import { isFinished, upTo, type Game } from "../base/game.js";
import { positionIn, ruleOf } from "../coaching/choices.js";
import { asJudged, reviewOf } from "../coaching/final-hands.js";
import { lessonOf } from "../coaching/progress.js";
import type { Command } from "../model/command.js";
import type { Coached } from "../model/context.js";
import { isMove } from "../model/phase.js";
import { refuse, type Result } from "../model/result.js";
import type { Puzzle, Drill, Solving, State } from "../model/state.js";
import { goBack } from "../play/switch-game.js";
import { backToReview, stepReplay } from "../review/replay.js";
import { duePuzzles, puzzleKey, schedule } from "./schedule.js";
import { freshPuzzle, lookAlike } from "./generator.js";
import {
  answer,
  clue,
  ruleIn,
  setPuzzle,
  tryAgain,
  tryMove,
  withResult,
} from "./puzzle-commands.js";

/** The puzzles in a drill. */
const DRILL_SIZE = 10;
/** In a drill on one rule, how many it only seems to apply to. None is among the first few. */
const LOOK_ALIKES = 2;
const OPENING = 3;

/** Begins a drill with the puzzles that are due: on one rule, or else on any. */
export async function train(state: State, context: Coached, id?: string): Promise<Result> {
  const rule = ruleOf(id);
  if (id !== undefined && !rule) return refuse(state, "That rule is not in the Playbook.");
  const due = await duePuzzles(context, id, DRILL_SIZE);
  const drill: Drill = { kind: "drill", rule, size: DRILL_SIZE, queue: [], results: [] };
  const lesson = rule ?? lessonOf(context.coach, await context.library.list());

  // It opens on the rule to learn, and never on an exception.
  const isOpener = ({ record }: Puzzle): boolean => {
    const followed = ruleIn(context.coach, record);
    return followed !== undefined && followed === (lesson ?? followed);
  };
  const first = due.find(isOpener) ?? freshPuzzle(context, { ...drill, rule: lesson });
  const rest = [first ?? [], due.filter((puzzle) => puzzle !== first)].flat().slice(0, DRILL_SIZE);
  return setNext(state, context, {
    ...drill,
    queue: rule ? withLookAlikes(rest, context, rule.id) : rest,
  });
}

/** New look-alikes displace the last of the puzzles that are due, but never one that was missed. */
function withLookAlikes(due: readonly Puzzle[], context: Coached, rule: string): Drill["queue"] {
  const missed = due.findLastIndex((puzzle) => puzzle.missed) + 1;
  const returning = due.filter((puzzle) => puzzle.seems).length;
  const room = Math.max(0, Math.min(LOOK_ALIKES - returning, DRILL_SIZE - missed));
  const queue = Array.from({ length: DRILL_SIZE - room }, (_, at) => due[at]);
  for (const byte of context.host.randomBytes(room)) {
    const puzzle = lookAlike(context, rule);
    if (puzzle) queue.splice(OPENING + (byte % (DRILL_SIZE - OPENING - 1)), 0, puzzle);
  }
  return queue;
}

/** Makes a puzzle of the decision that a replay shows, or else of a finished game's costliest. */
export function retry(state: State, context: Coached, { slot, record }: Game): Result {
  const { activity, pages } = state;
  if (activity.kind === "replay" && pages.length === 0) {
    const { played, mistake } = reviewOf(context.coach, record).decisions[activity.step]!;
    const puzzle = {
      record: activity.record,
      cost: 0,
      own: true,
      played: mistake ? played : undefined,
    };
    return setPuzzle(state, puzzle, activity);
  }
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
  return setPuzzle(state, puzzle, { kind: "drill", size: 1, queue: [], results: [], from });
}

/** Applies a command while a puzzle is on the table. */
export function inPuzzle(
  command: Command,
  state: State,
  solving: Solving,
  context: Coached,
): Result | Promise<Result> {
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
  const drill = counted ? within : withResult(within, puzzle, false, context.coach);
  const effects = counted ? [] : await schedule(context, puzzle, false, within.rule?.id);
  if (drill.results.length < drill.size) return { ...setNext(state, context, drill), effects };
  const { size, missed = [], rule } = drill;
  const pages = [{ kind: "recap", size, missed, rule: rule?.id } as const];
  return { state: { ...state, activity: solving.play, pages }, events: [], effects };
}

function setNext(state: State, context: Coached, drill: Drill): Result {
  const [puzzle = freshPuzzle(context, drill), ...queue] = drill.queue;
  if (!puzzle) return refuse(state, "No puzzle on that rule could be found.");
  const met = [...(drill.met ?? []), puzzleKey(positionIn(puzzle.record))];
  return setPuzzle(state, puzzle, { ...drill, queue, met });
}
