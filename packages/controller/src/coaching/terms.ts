import type { Coach, Review } from "@poker-dice/coach";
import { followsSeed, replayRecord, type GameRecord, type PokerDice } from "@poker-dice/core";
import { isFinished } from "../base/game.js";

/** The review's three terms, rounded so that they still add up exactly. */
export function roundedTerms(
  { par, luck, lost }: Review,
  digits: number,
): Record<"total" | "par" | "luck" | "lost", number> {
  const round = (value: number): number => Number(value.toFixed(digits)) + 0;
  const total = round(par + luck - lost);
  return {
    total,
    par: round(par),
    luck: round(total - round(par) + round(lost)),
    lost: round(lost),
  };
}

/** "+12.3", "−4.0". */
export function signed(points: number): string {
  const digits = Math.abs(points).toFixed(1);
  return `${points < 0 && Number(digits) > 0 ? "−" : "+"}${digits}`;
}

export function luckLine(review: Review): string {
  const { luck, lost } = roundedTerms(review, 1);
  return `Luck ${signed(luck)}, and ${lost.toFixed(1)} lost by choices.`;
}

/** Perfect play on a game's seed. Before the end it would give away dice to come, so there is none. */
export function perfectGame(coach: Coach, record: GameRecord): PokerDice | undefined {
  if (!isFinished(record) || !followsSeed(record)) return undefined;
  // This engine has the dealer that the game had.
  const game = replayRecord(record);
  game.resetGame();
  coach.play(game);
  return game;
}

export function perfectScore(coach: Coach, record: GameRecord): number | undefined {
  return perfectGame(coach, record)?.getScore();
}
