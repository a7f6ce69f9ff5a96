import { isStarted, lastScoring, takenBack } from "../base/game.js";
import type { Command, Deciding } from "../model/command.js";
import { refuse, type Result } from "../model/result.js";
import { amendPlay, playOf, type Caught, type State, type Warning } from "../model/state.js";
import type { GameRecord } from "@poker-dice/core";
import { helped } from "./hint.js";

// A blunder that the Tutor catches is made and stored like any move, and only its showing is held
// back. So a reload, or another window, goes on with it.

/** Holds back the result of a move, if the Tutor is on and has a warning for it. */
export function tutor(
  before: State,
  command: Command,
  result: Result,
  warningOf: (record: GameRecord, move: Deciding) => Warning | undefined,
): Result {
  const { game, entered } = playOf(before);
  const { record } = game;
  // A roll that is being entered was decided on when the entry began.
  const hasHand = isStarted(record) && !lastScoring(record) && !entered;
  const isMade = !result.events.some(({ type }) => type === "refused");
  const decides = command.type === "roll" || command.type === "score";
  const warning =
    before.options.tutor && decides && hasHand && isMade && warningOf(record, command);
  if (!warning) return result;
  const caught = { ...warning, record, events: result.events };
  return { ...result, state: amendPlay(result.state, { caught }), events: [{ type: "asked" }] };
}

/** Shows the move that was held back. */
export function goOn(state: State, caught: Caught | undefined): Result {
  return caught ? { state, events: caught.events } : refuse(state, NOT_ASKED);
}

/** Takes the move back, unseen. Having been warned is as good as a hint. */
export function thinkAgain(state: State, caught: Caught | undefined): Result {
  if (!caught) return refuse(state, NOT_ASKED);
  const back = takenBack(playOf(state).game.record, caught.record.rounds);
  return { state: helped(state, back, caught.reason), events: [{ type: "coached" }] };
}

/** These were meant for the hand on show, which the game has left. So the question stands. */
export function needsAnswer({ type }: Command): boolean {
  return ["roll", "toggle", "hold", "score", "face", "undo", "hint", "apply-hint"].includes(type);
}

const NOT_ASKED = "The Tutor has not stopped a move.";
