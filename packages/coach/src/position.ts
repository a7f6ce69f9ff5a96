import { CATEGORIES, categoryLabel, PokerDice, SINGLES, type Category } from "@poker-dice/core";
import { canTotal, FULL_CARD } from "./states.js";

/** All that a decision depends on. */
export interface Position {
  readonly dice: readonly number[];
  readonly rollsLeft: number;
  readonly used: readonly Category[];
  /** The Singles total so far. */
  readonly singles: number;
}

/** Hold these faces, in rising order, and roll the rest; or score the hand. */
export type Choice = { readonly hold: readonly number[] } | { readonly category: Category };

/** A choice, and the points still to come after it, with the bonus unless it is already earned. */
export type Option = Choice & { readonly expected: number };

/** The position in a game. */
export function positionOf(game: PokerDice): Position {
  return {
    dice: game.getDice().map((die) => die.getValue()),
    rollsLeft: PokerDice.MAX_ROLLS - game.getNumRolls(),
    used: CATEGORIES.filter((category) => game.getCategoryScore(category) !== undefined),
    singles: game.getSinglesScore(),
  };
}

/** Which of the dice to hold to keep the faces in `hold`. */
export function diceToHold(dice: readonly number[], hold: readonly number[]): boolean[] {
  const wanted = [...hold];
  return dice.map(
    (face) => wanted.includes(face) && wanted.splice(wanted.indexOf(face), 1).length > 0,
  );
}

export function usedBits(used: readonly Category[]): number {
  return used.reduce((bits, category) => bits | (1 << CATEGORIES.indexOf(category)), 0);
}

/** Throws a `RangeError` whose message says why no game can reach the position. */
export function assertPossible(position: Position): void {
  const cause = whyImpossible(position);
  if (cause) throw new RangeError(cause);
}

function whyImpossible({ dice, rollsLeft, used, singles }: Position): string | undefined {
  if (dice.length !== PokerDice.NUM_DICE)
    return `A hand has ${PokerDice.NUM_DICE} dice, not ${dice.length}.`;
  for (const face of dice) {
    if (!Number.isInteger(face) || face < 1 || face > 6) return `A die shows 1 to 6, not ${face}.`;
  }
  if (!Number.isInteger(rollsLeft) || rollsLeft < 0 || rollsLeft >= PokerDice.MAX_ROLLS) {
    return `A hand has 0 to ${PokerDice.MAX_ROLLS - 1} rolls left, not ${rollsLeft}.`;
  }
  for (const [index, category] of used.entries()) {
    if (!CATEGORIES.includes(category)) return `${category} is not a category.`;
    if (used.indexOf(category) < index) return `${categoryLabel(category)} cannot be used twice.`;
  }
  if (usedBits(used) === FULL_CARD)
    return "The card is full: every category is used, so the game is over.";
  if (canTotal(usedBits(used), singles)) return undefined;
  const names = SINGLES.filter((category) => used.includes(category)).map(categoryLabel);
  return `A Singles total of ${singles} cannot be made ${names.length ? `from ${names.join(", ")}` : "when no Singles category is used"}.`;
}
