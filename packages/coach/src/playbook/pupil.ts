import { PokerDice } from "@poker-dice/core";
import type { Strategy } from "../play.js";
import type { Choice, Position } from "../position.js";
import { byTheBook, firstMove, LAST_RESORTS, rulesBefore } from "./book.js";
import { Hand } from "./hand.js";

/** What `Coach.measure` finds over 5,000 games under the assignment's rules, to set other bots beside. */
export const STRENGTHS = { newcomer: 219.3, playbook: 273.7 };

/** The least that makes the newcomer stop rolling. */
const TEMPTING = 30;

/** A beginner, for measuring: it takes the most points, and until then holds the commonest face. */
export function newcomer(position: Position): Choice {
  const hand = new Hand(position);
  const category = hand.richest()!;
  const hold = hand.dice.filter((die) => die === hand.faces[0]);
  return position.rollsLeft === 0 ||
    hold.length === PokerDice.NUM_DICE ||
    hand.points(category) >= TEMPTING
    ? { category }
    : { hold };
}

/**
 * One rule's choice by its own sentence, whatever the rules above it say, or `undefined` if it has
 * none here. Where `byTheBook` names another rule, this one only seems to apply.
 */
export function askRule(rule: string, position: Position): Choice | undefined {
  const book = byTheBook(position);
  if (book.rule === rule) return book.choice;
  return LAST_RESORTS.includes(rule) ? undefined : firstMove(position, (id) => id === rule)?.choice;
}

/** What a rule would do where it only seems to apply: an earlier one comes first, or a category is used. */
export function seemingMove(rule: string, position: Position): Choice | undefined {
  if (byTheBook(position).rule === rule) return undefined;
  return askRule(rule, position) ?? askRule(rule, { ...position, used: [], singles: 0 });
}

/**
 * The rule to learn next: the costliest that waits for none of the others.
 * @param broken The ids of the rules that a player does not keep, costliest first.
 */
export function nextToLearn(broken: readonly string[]): string | undefined {
  return broken.find((rule) => !rulesBefore(rule).some((id) => broken.includes(id)));
}

/** The newcomer once it has taken up some rules. It follows their sentences, in the Playbook's order. */
export function pupil(rules: readonly string[]): Strategy {
  return (position) =>
    firstMove(
      position,
      (id) => rules.includes(id) && (!LAST_RESORTS.includes(id) || byTheBook(position).rule === id),
    )?.choice ?? newcomer(position);
}
