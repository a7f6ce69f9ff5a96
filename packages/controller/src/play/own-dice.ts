import { PokerDice, type GVdie, type Roll } from "@poker-dice/core";
import { shownHand } from "../base/game.js";
import { count } from "../base/words.js";
import type { Action } from "../model/command.js";
import type { Result } from "../model/result.js";
import { amendPlay, type State } from "../model/state.js";
import type { View } from "../model/view.js";

// A game with real dice is played as any other, except that the player says what each roll showed.

export function entering(state: State, faces: readonly number[]): Result {
  const entry = amendPlay(state, { phase: { kind: "entering", faces } });
  return { state: { ...entry, pages: [] }, events: [{ type: "entered" }] };
}

/** The dice that the next roll throws, in the order that they are shown. */
export function looseDice(engine: PokerDice, sort = false): GVdie[] {
  const dice = engine.getDice();
  return shownHand(engine, sort)
    .order.map((at) => dice[at]!)
    .filter((die) => !die.isHeld());
}

export function whyNotFaces(faces: readonly number[], wanted: number): string | undefined {
  const wrong = faces.find((face) => !FACES.includes(face));
  if (wrong !== undefined) return `A die shows 1 to 6, not ${wrong}.`;
  if (faces.length === wanted) return undefined;
  const which = wanted < PokerDice.NUM_DICE ? ", one for each die that is not held" : "";
  return `This roll needs ${count(wanted, "face")}${which}, not ${faces.length}.`;
}

const FACES = [1, 2, 3, 4, 5, 6];

/** The hand while a roll is entered: the held dice, the faces so far, and blanks for the rest. */
export function entryView(
  { dice, held }: Roll,
  entered: readonly number[],
): { dice: number[]; entry: View["entry"] } {
  const faces = entered.values();
  const shown = dice.map((face, position) => (held[position] ? face : (faces.next().value ?? 0)));
  const actions = FACES.map((face): Action => ({
    label: `${face}`,
    command: { type: "face", face },
  }));
  return { dice: shown, entry: { position: shown.indexOf(0), faces: actions } };
}

export function askForFaces(engine: PokerDice, entered: readonly number[]): string {
  const wanted = looseDice(engine).length;
  if (entered.length > 0)
    return `Entered ${entered.join(" ")}, with ${wanted - entered.length} more to come.`;
  return wanted === 1
    ? "Roll your die, and enter its face."
    : `Roll ${wanted} dice, and enter their faces.`;
}
