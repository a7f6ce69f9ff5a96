import type { GameRecord } from "@poker-dice/core";
import { hasHand, isFinished } from "../base/game.js";
import { hasOwnDice } from "../base/seeds.js";
import type { Command, Move } from "./command.js";
import type { Phase, Play } from "./state.js";

// What the table is waiting for, and so what each command may do.

export function phaseOf({ phase, game }: Play): Phase {
  return phase ?? (startsWithEntry(game.record) ? { kind: "entering", faces: [] } : PLAYING);
}

const PLAYING: Phase = { kind: "playing" };

/** A round of the player's own dice starts with an entry, since it has nothing to hold. */
function startsWithEntry(record: GameRecord): boolean {
  return hasOwnDice(record) && !hasHand(record) && !isFinished(record);
}

/**
 * | Kind     | While the table is entering, asking or caught           |
 * | -------- | ------------------------------------------------------- |
 * | `move`   | Is refused and the phase stays, unless it is the answer |
 * | `step`   | The same. It is any other change to the game, or help   |
 * | `look`   | Acts, and the phase is there on return                  |
 * | `switch` | Acts, and the phase ends if another game comes          |
 */
type Kind = "move" | "step" | "look" | "switch";

export const KINDS: Readonly<Record<Command["type"], Kind>> = {
  roll: "move",
  toggle: "move",
  hold: "move",
  score: "move",
  face: "step",
  erase: "step",
  cancel: "step",
  undo: "step",
  hint: "step",
  "apply-hint": "step",
  decline: "step",
  "think-again": "step",
  "go-on": "step",
  new: "switch",
  "own-dice": "switch",
  daily: "switch",
  "play-seed": "switch",
  "same-dice": "switch",
  "follow-link": "switch",
  resume: "switch",
  load: "switch",
  delete: "switch",
  replay: "look",
  train: "look",
  retry: "look",
  again: "look",
  clue: "look",
  answer: "look",
  next: "look",
  previous: "look",
  share: "look",
  "share-text": "look",
  name: "look",
  "remove-friend": "look",
  "ask-file": "look",
  save: "look",
  saved: "look",
  downloaded: "look",
  "back-up": "look",
  restore: "look",
  option: "look",
  tell: "look",
  show: "look",
  open: "look",
  back: "look",
  close: "look",
  quit: "look",
};

export function isMove(command: Command): command is Move {
  return KINDS[command.type] === "move";
}

/** Why the player's game cannot take this command now, if it cannot. */
export function whyNotNow(play: Play, command: Command): string | undefined {
  const [phase, kind] = [phaseOf(play), KINDS[command.type]];
  if (kind === "look" || kind === "switch" || awaits(phase, command)) return undefined;
  return phase.kind === "entering"
    ? "Enter the rest of the roll first, or Undo."
    : "Answer this first.";
}

function awaits(phase: Phase, command: Command): boolean {
  const { type } = command;
  switch (phase.kind) {
    case "playing":
      return true;
    case "entering":
      return ["face", "roll", "erase", "undo", "cancel"].includes(type);
    case "asking":
      return type === "decline" || (command.type === phase.about && command.sure === true);
    case "caught":
      return type === "think-again" || type === "go-on";
  }
}
