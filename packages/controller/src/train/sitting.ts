import type { Focus } from "../command.js";
import { isFinished, upTo } from "../game.js";
import { goBack } from "../play/deal.js";
import { noteCorrection } from "../review/correction.js";
import { stepReplay } from "../review/replay.js";
import { playOf, SITTING, type Puzzle, type Sitting, type State, type Task } from "../state.js";
import { refuse, type Coached, type Result } from "../step.js";
import { freshTask } from "./fresh.js";
import { setPuzzle } from "./puzzle.js";
import { dueTasks, keyOf, positionIn } from "./tasks.js";

/** Begins a sitting with the puzzles that are due. `first` goes ahead of them. */
export async function train(
  before: State,
  context: Coached,
  focus?: Focus,
  first?: Task & { slot: string },
): Promise<Result> {
  const isFirst = ({ record }: Task): boolean =>
    first !== undefined && keyOf(positionIn(record)) === keyOf(positionIn(first.record));
  const due = (await dueTasks(context, focus, SITTING)).filter((task) => !isFirst(task));
  const queue = [...(first ? [first] : []), ...due].slice(0, SITTING);

  let state = before;
  for (const { slot, record } of queue) {
    // A puzzle from a game's last decision corrects it, as a review would.
    const game = slot !== undefined && (await context.library.load(slot));
    if (game && record.rounds.length === game.record.rounds.length)
      state = await noteCorrection(state, context, game);
  }
  return deal(state, context, { kind: "sitting", focus, queue, results: [] });
}

/** Makes a puzzle of the decision that a replay shows, or else of the finished game's costliest. */
export function retry(state: State, context: Coached): Result | Promise<Result> {
  const { activity } = state;
  if (activity.kind === "replay")
    return setPuzzle(state, { record: activity.record, cost: 0, own: true }, activity);
  const { slot, record } = playOf(state).game;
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

export function nextPuzzle(state: State, puzzle: Puzzle, context: Coached): Result {
  const { within, counted } = puzzle;
  if (within.kind === "replay") {
    const back = goBack(state);
    return within.step + 1 < within.steps ? stepReplay(back.state, within, context, 1) : back;
  }
  // One that is skipped stays due.
  const results = counted ? within.results : [...within.results, false];
  if (results.length < SITTING) return deal(state, context, { ...within, results });
  const activity: Puzzle = {
    ...puzzle,
    record: { rounds: [] },
    counted: true,
    coaching: undefined,
    within: { ...within, results, over: true },
  };
  return { state: { ...state, activity, pages: [] }, events: [{ type: "switched", text: "" }] };
}

function deal(state: State, context: Coached, sitting: Sitting): Result {
  const [task = freshTask(context, sitting.focus), ...queue] = sitting.queue;
  return setPuzzle(state, task, { ...sitting, queue });
}
