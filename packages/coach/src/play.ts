import type { PokerDice } from "@poker-dice/core";
import { diceToHold, positionOf, type Choice, type Position } from "./position.js";

/** A way to play: a legal choice for any position. */
export type Strategy = (position: Position) => Choice;

/** Plays a game to its end, through the engine's own moves. */
export function playOut(game: PokerDice, strategy: Strategy): void {
  while (!game.gameOver()) {
    if (game.getNumRolls() === 0) game.rollDice();
    const position = positionOf(game);
    const choice = strategy(position);
    if ("category" in choice) {
      game.checkCategory(choice.category);
    } else {
      const held = diceToHold(position.dice, choice.hold);
      game.getDice().forEach((die, index) => die.setHeld(held[index]!));
      game.rollDice();
    }
  }
}
