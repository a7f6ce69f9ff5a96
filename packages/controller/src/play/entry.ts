import { replayRecord } from "@poker-dice/core";
import { hasHand, shownHand } from "../base/game.js";
import { hasOwnDice, type World } from "../base/seeds.js";
import { phaseOf } from "../model/phase.js";
import { refuse, type Result } from "../model/result.js";
import { amendPlay, playOf, type Play, type State } from "../model/state.js";
import { afterMove, roll } from "./moves.js";
import { entering, looseDice, whyNotFaces } from "./own-dice.js";

// A roll of the player's own dice is entered, and corrected, as text is typed.

const NO_ENTRY = "Choose Roll first, and then enter its faces.";

/** The last face makes the roll. */
export function enterFace(state: State, world: World, face: number): Result {
  const play = playOf(state);
  const phase = phaseOf(play);
  if (phase.kind !== "entering") return refuse(state, NO_ENTRY);
  const faces = [...phase.faces, face];
  if (faces.length === looseDice(replayRecord(play.game.record)).length)
    return roll(state, world, faces);
  const trouble = whyNotFaces(faces, faces.length);
  if (trouble) return refuse(state, trouble);
  // A face is a move in this game, so one Undo too many must not leave it.
  return entering(
    amendPlay(state, { left: undefined, hasLeft: !!(play.left ?? play.hasLeft) }),
    faces,
  );
}

/** Whether there is a face to take back: in an entry, or in the roll that one has just made. */
export function canErase(play: Play): boolean {
  const phase = phaseOf(play);
  if (phase.kind === "entering") return phase.faces.length > 0;
  const { record } = play.game;
  return phase.kind === "playing" && hasOwnDice(record) && hasHand(record);
}

export function erase(state: State): Result {
  const play = playOf(state);
  if (!canErase(play)) return refuse(state, "There is no face to take back.");
  if (play.phase?.kind === "entering") return entering(state, play.phase.faces.slice(0, -1));
  const { dice } = play.game.record.rounds.at(-1)!.rolls.at(-1)!;
  const before = withoutRoll(state);
  // The faces were entered in the order that the hand before them was shown.
  const { order, held } = shownHand(replayRecord(playOf(before).game.record), state.options.sort);
  const faces = order.filter((_, position) => !held[position]).map((at) => dice[at]!);
  return entering(before, faces.slice(0, -1));
}

/** Goes back to the hand and its holds, or at the start of a round to no faces. */
export function cancelEntry(state: State): Result {
  if (phaseOf(playOf(state)).kind !== "entering") return refuse(state, NO_ENTRY);
  return { state: amendPlay(state, { phase: undefined }), events: [{ type: "entered" }] };
}

/** The state with the last roll taken back. The holds before it stay. */
export function withoutRoll(state: State): State {
  const { record } = playOf(state).game;
  const rolls = record.rounds.at(-1)!.rolls.slice(0, -1);
  const rounds = [...record.rounds.slice(0, -1), ...(rolls.length > 0 ? [{ rolls }] : [])];
  return afterMove(state, { ...record, rounds });
}
