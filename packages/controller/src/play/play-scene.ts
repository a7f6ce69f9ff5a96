import type { PokerDice } from "@poker-dice/core";
import { rollsLeft, whyPractice } from "../base/game.js";
import { hasOwnDice } from "../base/seeds.js";
import { nameOf, REFUSALS } from "../base/words.js";
import { button } from "../model/actions.js";
import type { Derived } from "../model/derived.js";
import { phaseOf } from "../model/phase.js";
import type { Scene } from "../model/scene.js";
import type { Play, State } from "../model/state.js";
import { betweenGames } from "./game-over.js";
import { canHint } from "./hint.js";
import { whyNotHold } from "./moves.js";
import { askForFaces } from "./own-dice.js";
import { questionIn } from "./question.js";
import { undoButton } from "./undo.js";

export function playScene(state: State, play: Play, engine: PokerDice, derived: Derived): Scene {
  const { game, hint } = play;
  const { friends: [best] = [], verdict } = derived;
  const phase = phaseOf(play);
  const [isFree, isCaught] = [phase.kind === "playing", phase.kind === "caught"];
  const entered = phase.kind === "entering" ? phase.faces : undefined;
  const question = questionIn(phase);
  // Its name says as much of a game with the player's own dice.
  const practice = hasOwnDice(game.record) ? undefined : whyPractice(game.record);
  return {
    id: game.slot,
    name: nameOf(game.record.seed),
    practice: practice && `Practice: ${practice}`,
    toBeat: best && !engine.gameOver() ? `To beat: ${best.score}` : undefined,
    entered,
    canHold: isFree && !whyNotHold(engine),
    canScore: isFree && engine.getNumRolls() > 0,
    buttons: [
      undoButton(state),
      { ...rollButton(engine), ...(question && { enabled: false }) },
      hint?.mark
        ? button("apply", { enabled: isFree })
        : button("hint", { enabled: canHint(state) }),
    ],
    coaching: isCaught ? undefined : (hint ?? verdict),
    question,
    ...betweenGames(game.record, engine, isCaught ? {} : derived),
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
