import { PokerDice } from "@poker-dice/core";
import { assertPossible, type Choice, type Position } from "../position.js";
import { Hand } from "./hand.js";
import { ROLLING } from "./rolling.js";
import type { Line, Rule } from "./rule.js";
import { SCORING } from "./scoring.js";

/** How to read the card, a sentence each. The rules rely on these. */
export const PLAYBOOK_PREAMBLE: readonly string[] = [
  "Follow the first rule that applies, and play only for open categories. Given a choice, hold the higher dice.",
  "A Kind is Three, Four or Five of a Kind.",
  "If a rule holds all five dice, score as if no roll were left.",
];

/** One card of rules of thumb, in order: those for rolls left, then those for none. */
export const PLAYBOOK: readonly Rule[] = [
  ...ROLLING.map((line) => wordsOf(line, "rolling")),
  ...SCORING.map((line) => wordsOf(line, "scoring")),
];

function wordsOf({ id, title, text, why, example }: Line, when: Rule["when"]): Rule {
  return { id, when, title, text, why, example };
}

/** A move, and the id of the rule that gives it. */
export interface BookMove {
  readonly rule: string;
  readonly choice: Choice;
}

/**
 * The Playbook's move, which is always legal. It needs no table.
 * @throws RangeError if no game can reach the position.
 */
export function byTheBook(position: Position): BookMove {
  assertPossible(position);
  return firstMove(position)!;
}

/** The move of a card that has only some of the rules. */
export function firstMove(
  position: Position,
  has: (rule: string) => boolean = () => true,
): BookMove | undefined {
  const hand = new Hand(position);
  const firstOf = (lines: readonly Line[]): BookMove | undefined => {
    for (const { id, move } of lines) {
      const choice = has(id) && move(hand);
      if (choice) return { rule: id, choice };
    }
    return undefined;
  };
  if (position.rollsLeft === 0) return firstOf(SCORING);
  const found = firstOf(ROLLING);
  return found && "hold" in found.choice && found.choice.hold.length === PokerDice.NUM_DICE
    ? firstOf(SCORING)
    : found;
}

/** The rules that say "if no rule above applies". */
export const LAST_RESORTS: readonly string[] = [ROLLING.at(-1)!.id, SCORING.at(-1)!.id];
