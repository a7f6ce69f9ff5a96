import type { PokerDice } from "@poker-dice/core";
import { rollsLeft, whyPractice } from "../base/game.js";
import { hasOwnDice } from "../base/seeds.js";
import { nameOf, REFUSALS } from "../base/words.js";
import { button } from "../model/actions.js";
import type { Derived } from "../model/derived.js";
import type { Scene } from "../model/scene.js";
import type { Play, State } from "../model/state.js";
import { betweenGames } from "./game-over.js";
import { canHint } from "./hint.js";
import { whyNotHold } from "./moves.js";
import { askForFaces, enteredIn } from "./own-dice.js";
import { questionView, tutorQuestion } from "./question.js";
import { canUndo } from "./undo.js";

export function playScene(state: State, play: Play, engine: PokerDice, derived: Derived): Scene {
  const { game, hint, question, caught } = play;
  const { friends: [best] = [], verdict } = derived;
  const entered = caught ? undefined : enteredIn(play);
  // Its name says as much of a game with the player's own dice.
  const practice = hasOwnDice(game.record) ? undefined : whyPractice(game.record);
  return {
    id: game.slot,
    name: nameOf(game.record.seed),
    practice: practice && `Practice: ${practice}`,
    toBeat: best && !engine.gameOver() ? `To beat: ${best.score}` : undefined,
    entered,
    canHold: !entered && !caught && !whyNotHold(engine),
    canScore: !entered && !caught && engine.getNumRolls() > 0,
    buttons: [
      button("undo", { enabled: !caught && canUndo(state) }),
      { ...rollButton(engine), ...(caught && { enabled: false }) },
      hint?.mark ? button("apply") : button("hint", { enabled: canHint(state) }),
    ],
    coaching: caught ? undefined : (hint ?? verdict),
    question: caught ? tutorQuestion(caught) : question && questionView(question),
    ...betweenGames(game.record, engine, caught ? {} : derived),
    next: entered ? askForFaces(engine, entered) : whatNext(engine),
  };
}

export function rollButton(engine: PokerDice): Scene["buttons"][1] {
  return button("roll", { enabled: engine.okToRoll(), detail: `${rollsLeft(engine)} left` });
}

function whatNext(engine: PokerDice): string {
  if (engine.gameOver()) return "Start a new game, or review this one.";
  if (engine.getNumRolls() === 0)
    return engine.getNumRounds() === 0 ? "Roll the dice to begin." : "Roll the dice.";
  if (engine.okToRoll()) return "Hold dice and roll again, or choose a category.";
  return REFUSALS[rollsLeft(engine) === 0 ? "no-rolls-left" : "all-held"];
}
