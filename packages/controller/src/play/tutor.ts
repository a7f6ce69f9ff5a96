import { hasHand } from "../base/game.js";
import { countRolls } from "../base/moves.js";
import type { Command, Deciding } from "../model/command.js";
import { refuse, type Result } from "../model/result.js";
import { amendPlay, playOf, type Caught, type State, type Warning } from "../model/state.js";
import type { GameRecord } from "@poker-dice/core";
import { helped } from "./hint.js";

// A blunder that the Tutor catches is made and stored like any move, and only its showing is held
// back. So a reload, or another window, goes on with it.

/**
 * Holds back the result of a move, if the Tutor is on and has a warning for it.
 * @param warningOf Nothing until the coach has loaded, since no move waits for it.
 */
export function tutor(
  before: State,
  command: Command,
  result: Result,
  warningOf?: (record: GameRecord, move: Deciding) => Warning | undefined,
): Result {
  const { game, phase, unchecked } = playOf(before);
  const { record } = game;
  if (!before.options.tutor || result.events.some(({ type }) => type === "refused")) return result;
  const since = (first?: number): State => amendPlay(result.state, { unchecked: first });
  // A roll that is being entered was decided on when the entry began.
  const isOpen = hasHand(record) && phase?.kind !== "entering";
  if (!isOpen || (command.type !== "roll" && command.type !== "score"))
    return { ...result, state: since(unchecked) };
  if (!warningOf) {
    const told = unchecked === undefined ? [{ type: "told", text: NOT_LOADED } as const] : [];
    return {
      state: since(unchecked ?? countRolls(record) - 1),
      events: [...result.events, ...told],
    };
  }

  const warning = warningOf(record, command);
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

const NOT_LOADED = "The coach has not loaded yet. The Tutor will check your moves once it has.";
const NOT_ASKED = "The Tutor has not stopped a move.";
