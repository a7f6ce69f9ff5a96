import { hasHand } from "../base/game.js";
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
  const { game, phase } = playOf(before);
  const { record } = game;
  // A roll that is being entered was decided on when the entry began.
  const isOpen = hasHand(record) && phase?.kind !== "entering";
  const isMade = !result.events.some(({ type }) => type === "refused");
  const decides = command.type === "roll" || command.type === "score";
  const warning = before.options.tutor && decides && isOpen && isMade && warningOf(record, command);
  if (!warning) return result;
  const { state, events } = result;
  const caught: Caught = { kind: "caught", ...warning, record, events, next: playOf(state).phase };
  return { ...result, state: amendPlay(state, { phase: caught }), events: [{ type: "asked" }] };
}

/** Shows the move that was held back. */
export function goOn(state: State): Result {
  const { phase } = playOf(state);
  if (phase?.kind !== "caught") return refuse(state, NOT_ASKED);
  return { state: { ...amendPlay(state, { phase: phase.next }), pages: [] }, events: phase.events };
}

/** Takes the move back, unseen. Having been warned is as good as a hint. */
export function thinkAgain(state: State): Result {
  const { phase, game } = playOf(state);
  if (phase?.kind !== "caught") return refuse(state, NOT_ASKED);
  const back = { ...game.record, rounds: phase.record.rounds, finished: undefined };
  return { state: helped(state, back, phase.reason), events: [{ type: "coached" }] };
}

const NOT_ASKED = "The Tutor has not stopped a move.";
