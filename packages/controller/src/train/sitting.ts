import { isFinished, upTo, type Game } from "../base/game.js";
import { isMove, type Command, type Focus } from "../model/command.js";
import type { Coached } from "../model/context.js";
import { refuse, type Result } from "../model/result.js";
import { SITTING, type Puzzle, type Sitting, type Solving, type State } from "../model/state.js";
import { goBack } from "../play/switch.js";
import { stepReplay } from "../review/replay.js";
import { duePuzzles, positionIn, puzzleKey } from "./due.js";
import { freshPuzzle } from "./fresh.js";
import { answer, setPuzzle, tryAgain, tryMove } from "./solving.js";

/** Begins a sitting with the puzzles that are due. `first` goes ahead of them. */
export async function train(
  state: State,
  context: Coached,
  focus?: Focus,
  first?: Puzzle,
): Promise<Result> {
  const isFirst = ({ record }: Puzzle): boolean =>
    first !== undefined && puzzleKey(positionIn(record)) === puzzleKey(positionIn(first.record));
  const due = (await duePuzzles(context, focus, SITTING)).filter((puzzle) => !isFirst(puzzle));
  const queue = [...(first ? [first] : []), ...due].slice(0, SITTING);
  return setNext(state, context, { kind: "sitting", focus, queue, results: [] });
}

/** Makes a puzzle of the decision that a replay shows, or else of a finished game's costliest. */
export function retry(
  state: State,
  context: Coached,
  { slot, record }: Game,
): Result | Promise<Result> {
  const { activity, pages } = state;
  if (activity.kind === "replay" && pages.length === 0)
    return setPuzzle(state, { record: activity.record, cost: 0, own: true }, activity);
  const [worst] = isFinished(record)
    ? context.coach.review(record).decisions.toSorted((a, b) => b.lost - a.lost)
    : [];
  if (!worst?.mistake)
    return refuse(state, "There is no mistake to try again until a game is over with one.");
  return train(state, context, undefined, {
    record: upTo(record, worst),
    cost: worst.lost,
    played: worst.played,
    own: true,
    slot,
  });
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
  // One that is skipped stays due.
  const results = counted ? within.results : [...within.results, false];
  if (results.length < SITTING) return setNext(state, context, { ...within, results });
  const activity: Solving = {
    ...solving,
    record: { rounds: [] },
    counted: true,
    coaching: undefined,
    within: { ...within, results, over: true },
  };
  return { state: { ...state, activity, pages: [] }, events: [{ type: "switched", text: "" }] };
}

function setNext(state: State, context: Coached, sitting: Sitting): Result {
  const [puzzle = freshPuzzle(context, sitting.focus), ...queue] = sitting.queue;
  return setPuzzle(state, puzzle, { ...sitting, queue });
}
