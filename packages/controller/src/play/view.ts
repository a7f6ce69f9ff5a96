import { followsSeed, type PokerDice } from "@poker-dice/core";
import { button } from "../actions.js";
import { rollsLeft, whyPractice } from "../game.js";
import type { Host } from "../host.js";
import { linkTo } from "../share/friends.js";
import type { Play, State } from "../state.js";
import type { Scene } from "../scene.js";
import { nameOf, REFUSALS } from "../words.js";
import { canHint } from "./hint.js";
import { whyNotHold } from "./moves.js";
import { questionView } from "./question.js";
import { OFFER, resultView } from "./result.js";
import { canUndo } from "./undo.js";

export function playScene(state: State, play: Play, engine: PokerDice, { address }: Host): Scene {
  const { game, hint, verdict, question, standing, friend } = play;
  const { record } = game;
  const practice = whyPractice(record);
  const toBeat =
    friend?.score !== undefined && !engine.gameOver() ? `To beat: ${friend.score}` : undefined;
  return {
    id: game.slot,
    name: nameOf(record.seed),
    link:
      address !== undefined && followsSeed(record)
        ? {
            url: linkTo(address, record.seed),
            copied: "Link copied. It deals a friend the same dice.",
          }
        : undefined,
    practice: practice ? `Practice: ${practice}` : toBeat,
    canHold: !whyNotHold(engine),
    canScore: engine.getNumRolls() > 0,
    buttons: [
      button("undo", { enabled: canUndo(state) }),
      rollButton(engine),
      hint ? button("apply") : button("hint", { enabled: canHint(state) }),
    ],
    coaching: hint ?? (verdict === "owed" ? undefined : verdict),
    question: question && questionView(question),
    offer: standing?.offersDaily
      ? { text: OFFER, action: button("daily", { label: "Play it", key: "D" }) }
      : undefined,
    result: engine.gameOver() ? resultView(state, play, engine) : undefined,
    next: whatNext(engine),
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
