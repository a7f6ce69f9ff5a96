import type { PokerDice } from "@poker-dice/core";
import { hasHand, isStarted, rollsLeft, shownHand, whyPractice } from "../base/game.js";
import { hasOwnDice } from "../base/seeds.js";
import { nameOf, REFUSALS } from "../base/words.js";
import { button } from "../model/actions.js";
import type { Derived } from "../model/derived.js";
import { phaseOf } from "../model/phase.js";
import type { Scene } from "../model/scene.js";
import type { Play, State } from "../model/state.js";
import { bigHandOf } from "./big-hand.js";
import { resultOf } from "./game-over.js";
import { canHint } from "./hint.js";
import { whyNotHold } from "./moves.js";
import { askForFaces } from "./own-dice.js";
import { questionIn } from "./question.js";
import { raceLine } from "./race.js";
import { undoButton } from "./undo.js";

export function playScene(state: State, play: Play, engine: PokerDice, derived: Derived): Scene {
  const { game, hint } = play;
  const phase = phaseOf(play);
  const [isFree, isCaught] = [phase.kind === "playing", phase.kind === "caught"];
  const entered = phase.kind === "entering" ? phase.faces : undefined;
  // A re-roll that is being entered is not yet a decision, so the last verdict is on the one before.
  const verdict = entered && hasHand(game.record) ? undefined : derived.verdict;
  const question = questionIn(phase);
  const bigHand = entered ? undefined : bigHandOf(engine, shownHand(engine, state.options.sort));
  // Its name says as much of a game with the player's own dice.
  const practice = hasOwnDice(game.record) ? undefined : whyPractice(game.record);
  return {
    id: game.slot,
    name: nameOf(game.record.seed),
    isOpening: !isStarted(game.record),
    bigHand,
    practice: practice && `Practice: ${practice}`,
    race: engine.gameOver() ? undefined : raceLine(derived.friends?.rivals, engine),
    entered,
    canHold: isFree && !whyNotHold(engine),
    canScore: isFree && engine.getNumRolls() > 0,
    buttons: [
      undoButton(state),
      { ...rollButton(engine), ...(question && { enabled: false }) },
      hint?.advice
        ? button("apply", { enabled: isFree })
        : button("hint", { enabled: canHint(state) }),
    ],
    coaching: isCaught ? undefined : (hint ?? verdict),
    question,
    rule: phase.kind === "caught" ? phase.rule : undefined,
    result: engine.gameOver() ? resultOf(play, engine, derived) : undefined,
    next: entered ? askForFaces(engine, entered) : whatNext(engine, bigHand?.isEnough),
  };
}

export function rollButton(engine: PokerDice): Scene["buttons"][1] {
  return button("roll", { enabled: engine.okToRoll(), detail: `${rollsLeft(engine)} left` });
}

function whatNext(engine: PokerDice, isEnough = false): string {
  if (engine.gameOver()) return "Start a new game, or review this one.";
  if (engine.getNumRolls() === 0)
    return engine.getNumRounds() === 0 ? "Roll the dice to begin." : "Roll the dice.";
  if (engine.okToRoll())
    return isEnough ? "Choose a category." : "Hold dice and roll again, or choose a category.";
  return REFUSALS[rollsLeft(engine) === 0 ? "no-rolls-left" : "all-held"];
}
