import { PokerDice } from "@poker-dice/core";
import type { Strategy } from "../play.js";
import type { Choice, Position } from "../position.js";
import { byTheBook, firstMove, LAST_RESORTS } from "./card.js";
import { Hand } from "./hand.js";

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

/** The newcomer once it has taken up some rules. It follows their sentences, in the card's order. */
export function pupil(rules: readonly string[]): Strategy {
  return (position) =>
    firstMove(
      position,
      (id) => rules.includes(id) && (!LAST_RESORTS.includes(id) || byTheBook(position).rule === id),
    )?.choice ?? newcomer(position);
}
