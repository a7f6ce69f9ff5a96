import type { Coach, Review } from "@poker-dice/coach";
import { PokerDice, type GameRecord, type Roll } from "@poker-dice/core";
import { isDealt, isFinished } from "../base/game.js";
import { hasOwnDice } from "../base/seeds.js";
import { count } from "../base/words.js";

// A player who only wants the score kept gives a round's final hand, and none of its holds.

/**
 * For each round, whether it is a final hand: real dice, entered once. A typed game must be whole to
 * be taken so, since one line may well be a first roll.
 */
export function finalHands(record: GameRecord): boolean[] {
  const isReal = hasOwnDice(record) || (isFinished(record) && !isDealt(record));
  return record.rounds.map(({ rolls }) => isReal && rolls.length === 1);
}

/** What Review says of the final hands that have been scored, if there are any. */
export function aboutFinalHands(record: GameRecord): string | false {
  const rounds = finalHands(record).filter((isFinal, at) => isFinal && record.rounds[at]!.category);
  return (
    rounds.length > 0 &&
    `In ${count(rounds.length, "round")} only the final hand was entered. There the coach grades just the category, and what the holds cost counts as luck.`
  );
}

/** The game as it is judged: a final hand is the last roll, and not a first with two passed up. */
export function asJudged(record: GameRecord): GameRecord {
  const isFinal = finalHands(record);
  if (!isFinal.includes(true)) return record;
  const rounds = record.rounds.map((round, at) => {
    const hand: Roll = { dice: round.rolls[0]!.dice, held: [] };
    return isFinal[at] ? { ...round, rolls: new Array(PokerDice.MAX_ROLLS).fill(hand) } : round;
  });
  return { rounds };
}

/** A stored game's review, for every screen: of only those decisions that the player has told of. */
export function reviewOf(coach: Coach, record: GameRecord): Review {
  const isFinal = finalHands(record);
  const review = coach.review(asJudged(record));
  if (!isFinal.includes(true)) return review;
  const decisions = review.decisions.filter(
    ({ round, played }) => "category" in played || !isFinal[round - 1],
  );
  const lost = decisions.reduce((sum, each) => sum + each.lost, 0);
  const luck = (decisions.at(-1)?.expected ?? review.par) - review.par + lost;
  return { ...review, luck, lost, decisions };
}
