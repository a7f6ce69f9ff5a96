import { CATEGORIES } from "./categories.js";
import { PokerDice } from "./poker-dice.js";

/** The fingerprint of the assignment's rules. Stored games rely on it: never renew it. */
const ASSIGNMENT = "45583574";

let current: string | undefined;

/**
 * A short fingerprint of the engine's rules, or `undefined` while they are the assignment's.
 * It changes with any category, any hand's points, the bonus, and the counts of dice and rolls.
 */
export function ruleset(): string | undefined {
  current ??= fingerprint();
  return current === ASSIGNMENT ? undefined : current;
}

/** FNV-1a over the constants, the categories' ids and what every hand scores in each. */
function fingerprint(): string {
  const { BONUS, BONUS_THRESHOLD, NUM_DICE, MAX_ROLLS, NUM_ROUNDS } = PokerDice;
  let hash = 0x811c9dc5;
  const add = (value: number): void => void (hash = Math.imul(hash ^ value, 0x01000193));
  [BONUS, BONUS_THRESHOLD, NUM_DICE, MAX_ROLLS, NUM_ROUNDS].forEach(add);
  for (const char of CATEGORIES.join()) add(char.charCodeAt(0));

  const game = new PokerDice();
  const addHands = (dice: readonly number[]): void => {
    if (dice.length < NUM_DICE) {
      for (let face = dice.at(-1) ?? 1; face <= 6; face++) addHands([...dice, face]);
    } else {
      game.setDice(dice);
      for (const category of CATEGORIES) add(game.previewScore(category)!);
    }
  };
  addHands([]);
  return (hash >>> 0).toString(16).padStart(8, "0");
}
