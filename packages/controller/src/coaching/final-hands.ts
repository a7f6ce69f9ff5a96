import type { Coach, Review } from "@poker-dice/coach";
import { PokerDice, type GameRecord, type Roll } from "@poker-dice/core";
import { isDealt, isFinished } from "../base/game.js";
import { hasOwnDice } from "../base/seeds.js";

// A player who only wants the score kept gives each round's final hand, and none of its holds.

export const NO_HOLDS =
  "Review saw no holds, only final hands. So it grades just the choices of category, and what the holds cost counts as luck.";

/** A typed game must be whole to be taken so, since one line may well be a first roll. */
export function hasOnlyFinalHands(record: GameRecord): boolean {
  return (
    record.rounds.every(({ rolls }) => rolls.length === 1) &&
    (hasOwnDice(record) || (isFinished(record) && !isDealt(record)))
  );
}

/** The game as it is judged: a final hand is the last roll, and not a first with two passed up. */
export function asJudged(record: GameRecord): GameRecord {
  if (!hasOnlyFinalHands(record)) return record;
  const rounds = record.rounds.map(({ rolls: [hand], category }) => ({
    rolls: new Array<Roll>(PokerDice.MAX_ROLLS).fill({ dice: hand!.dice, held: [] }),
    category,
  }));
  return { rounds };
}

/** The coach's review, of only those decisions that the player has told of. */
export function reviewOf(coach: Coach, record: GameRecord): Review {
  const judged = asJudged(record);
  const review = coach.review(judged);
  if (judged === record) return review;
  const decisions = review.decisions.filter(({ played }) => "category" in played);
  const lost = decisions.reduce((sum, each) => sum + each.lost, 0);
  const luck = (decisions.at(-1)?.expected ?? review.par) - review.par + lost;
  return { ...review, luck, lost, decisions };
}
