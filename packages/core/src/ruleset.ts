import { CATEGORIES } from "./categories.js";
import { PokerDice } from "./poker-dice.js";

/** The fingerprint of the assignment's rules. Stored games rely on it: never renew it. */
const ASSIGNMENT = "ad669d06";

/** Each way that dice can be alike. Tried on every face, at a sixth of the cost of every hand. */
const PATTERNS = ["00000", "00001", "00011", "00012", "00112", "00123", "01234"];

let current: string | undefined;

/**
 * A short fingerprint of the engine's rules, or `undefined` while they are the assignment's.
 * It changes with any category, its points, the bonus, and the counts of dice and rolls.
 */
export function ruleset(): string | undefined {
  current ??= fingerprint();
  return current === ASSIGNMENT ? undefined : current;
}

/** FNV-1a over the constants, the categories' ids and what the patterns score in each. */
function fingerprint(): string {
  const { BONUS, BONUS_THRESHOLD, NUM_DICE, MAX_ROLLS, NUM_ROUNDS } = PokerDice;
  let hash = 0x811c9dc5;
  const add = (value: number): void => void (hash = Math.imul(hash ^ value, 0x01000193));
  [BONUS, BONUS_THRESHOLD, NUM_DICE, MAX_ROLLS, NUM_ROUNDS].forEach(add);
  for (const char of CATEGORIES.join()) add(char.charCodeAt(0));

  const game = new PokerDice();
  for (const pattern of PATTERNS) {
    for (let shift = 0; shift < 6; shift++) {
      game.setDice(
        Array.from({ length: NUM_DICE }, (_, die) => ((Number(pattern[die] ?? 0) + shift) % 6) + 1),
      );
      for (const category of CATEGORIES) add(game.previewScore(category)!);
    }
  }
  return (hash >>> 0).toString(16).padStart(8, "0");
}
