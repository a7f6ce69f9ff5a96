// The way in to all that needs the coach's code. It loads with the coach's table, so no start waits for it.
import type { Lesson, Move } from "./command.js";
import { replay, stepReplay } from "./review/replay.js";
import { share } from "./share/text.js";
import type { State } from "./state.js";
import { refuse, type Coached, type Result } from "./step.js";
import { answer, attempt, tryAgain } from "./train/puzzle.js";
import { nextPuzzle, retry, train } from "./train/sitting.js";

export { Coach } from "@poker-dice/coach";
export { hintFor } from "./play/advice.js";
export { comment } from "./review/comment.js";
export { noteCorrection } from "./review/correction.js";

export function runLesson(
  command: Lesson | Move,
  state: State,
  context: Coached,
): Result | Promise<Result> {
  if (command.type === "replay") return replay(state, context, command.game, command.step);
  if (command.type === "train") return train(state, context, command.focus);
  if (command.type === "retry") return retry(state, context);
  if (command.type === "share") return share(state, context);

  const { activity } = state;
  if (activity.kind === "play") return refuse(state, "That is for Train, or a replay.");
  if (activity.kind === "replay") {
    if (command.type === "next" || command.type === "previous")
      return stepReplay(state, activity, context, command.type === "next" ? 1 : -1);
    return refuse(state, "This is a replay. Choose Try it to play this decision yourself.");
  }
  if (activity.within.kind === "sitting" && activity.within.over)
    return refuse(state, "This sitting is over. Train again, or go back to your game.");
  switch (command.type) {
    case "next":
      return nextPuzzle(state, activity, context);
    case "previous":
      return refuse(state, "Puzzles only go forward.");
    case "again":
      return tryAgain(state, activity);
    case "answer":
      return answer(state, activity, context);
    default:
      return attempt(state, activity, context, command as Move);
  }
}
