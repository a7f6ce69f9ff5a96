import { PokerDice } from "@poker-dice/core";
import { assertPossible, type Choice, type Position } from "../position.js";
import { Hand } from "./hand.js";
import { ROLLING } from "./rolling.js";
import type { CodedRule, Rule } from "./rule.js";
import { SCORING } from "./scoring.js";

/** How to read the Playbook, a sentence each. The rules rely on these. */
export const PLAYBOOK_PREAMBLE: readonly string[] = [
  "Read down a list, and follow the first rule that applies.",
  "Play only for categories that are open.",
  "Each face has its own category, such as Sixes for 6s, and a die or a pair is open while that is.",
  "The bonus is undecided until it is earned or out of reach.",
  "Of two like holds, keep the higher dice.",
  "To hold all five dice is to stop, so use the second list.",
];

/** The rules of thumb, in order: those for rolls left, then those for none. */
export const PLAYBOOK: readonly Rule[] = [
  ...ROLLING.map((rule) => wordsOf(rule, "rolling")),
  ...SCORING.map((rule) => wordsOf(rule, "scoring")),
];

function wordsOf({ id, title, text, why, example }: CodedRule, when: Rule["when"]): Rule {
  return { id, when, title, text, why, example };
}

/** A move, and the id of the rule that gives it. */
export interface BookMove {
  readonly rule: string;
  readonly choice: Choice;
}

/**
 * The Playbook's move, which is always legal. It needs no solution.
 * @throws RangeError if no game can reach the position.
 */
export function byTheBook(position: Position): BookMove {
  assertPossible(position);
  return firstMove(position)!;
}

/** The move of a Playbook that has only some of the rules. */
export function firstMove(
  position: Position,
  has: (rule: string) => boolean = () => true,
): BookMove | undefined {
  const hand = new Hand(position);
  const firstOf = (rules: readonly CodedRule[]): BookMove | undefined => {
    for (const { id, move } of rules) {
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

/** The rules that always give a move, and so apply only if no rule above does. */
export const LAST_RESORTS: readonly string[] = [ROLLING.at(-1)!.id, SCORING.at(-1)!.id];

/** The ids of the rules to keep before learning this one. */
export function rulesBefore(rule: string): readonly string[] {
  return [...ROLLING, ...SCORING].find(({ id }) => id === rule)?.needs ?? [];
}
