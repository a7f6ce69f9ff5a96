// @ts-check
import { familyOf, keyOf } from "../../packages/controller/dist/store/keys.js";
import { makeStored } from "../../packages/controller/dist/store/stored-game.js";
import { CATEGORIES, PokerDice, seededDice } from "../../packages/core/dist/index.js";

/**
 * A finished game that uses all three rolls of every round, so it is as long as a game can be.
 * @param {string} seed
 * @param {number} [start] Which category it takes first. The rest follow in order.
 * @returns {import("../../packages/core/dist/index.js").GameRecord}
 */
export function longGame(seed, start = 0) {
  const game = new PokerDice(seededDice(seed));
  const dice = game.getDice();
  const first = start % CATEGORIES.length;
  const rounds = [...CATEGORIES.slice(first), ...CATEGORIES.slice(0, first)].map((category) => {
    const rolls = Array.from({ length: PokerDice.MAX_ROLLS }, (_, roll) => {
      game.rollDice();
      dice[roll]?.setHeld(true);
      return { dice: dice.map((die) => die.getValue()), held: dice.map((die) => die.isHeld()) };
    });
    game.checkCategory(category);
    return { rolls, category };
  });
  return { seed, date: "2026-01-01", rounds };
}

/**
 * Whole ranked games, as storage holds them.
 * @param {number} count
 * @returns {[key: string, text: string][]}
 */
export function storedGames(count) {
  return Array.from({ length: count }, (_, index) => {
    const seed = `bench-${index}`;
    return [
      keyOf(`${familyOf(seed)}-1`),
      makeStored({ ...longGame(seed), id: `bench${index}` }, index),
    ];
  });
}
