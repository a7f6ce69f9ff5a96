import type { Coach, Decision, Grade, Review } from "@poker-dice/coach";
import { newcomer } from "@poker-dice/coach/teaching";
import type { GameRecord } from "@poker-dice/core";
import type { Derived } from "../model/derived.js";
import { costOf, phraseOf } from "./choices.js";
import { finalHands, reviewOf } from "./final-hands.js";
import { levelOf } from "./strength.js";
import { roundedTerms } from "./terms.js";

/** Luck's standard deviation is about 40 points, so about one game in four has very good or very bad luck. */
const [LUCKY, VERY_LUCKY] = [15, 45];
/** A best move is worth praise if the one that a newcomer would make costs this much. */
const EASY_TO_MISS = 3;

/** A finished game in a few words. */
export function storyOf(coach: Coach, record: GameRecord): Derived["story"] {
  const review = reviewOf(coach, record);
  const grades = roundGrades(review);
  const found = bestFind(coach, review, record);
  const isWhole = !finalHands(record).includes(true);
  return {
    verdict: verdictOf(review, record),
    grades,
    find: found && { move: phraseOf(found.position, found.played), round: found.round },
    isFlawless: isOwnWork(record) && isWhole && grades.every((grade) => grade === "best"),
  };
}

/** The grade of each round's worst decision. */
export function roundGrades({ decisions }: Review): Grade[] {
  const grades: Grade[] = [];
  for (const { round, grade } of decisions.toSorted((a, b) => a.lost - b.lost))
    grades[round - 1] = grade;
  return grades;
}

/** "Strong play, unlucky dice". It goes by the whole points that Review shows. */
export function verdictOf(review: Review, record: GameRecord): string {
  const { luck, lost } = roundedTerms(review, 0);
  // Where holds went unseen, luck cannot be told from what they cost.
  const isFinal = finalHands(record);
  if (isFinal.includes(true))
    return `${levelOf(lost)} scoring; ${isFinal.includes(false) ? "some " : ""}holds unseen`;
  const size = Math.abs(luck);
  const dice =
    size < LUCKY ? "average" : `${size < VERY_LUCKY ? "" : "very "}${luck < 0 ? "un" : ""}lucky`;
  return `${levelOf(lost)} play${record.hinted ? " with help" : ""}, ${dice} dice`;
}

/** The player's own best move, of those that a newcomer would miss. */
export function bestFind(
  coach: Coach,
  { decisions }: Review,
  record: GameRecord,
): Decision | undefined {
  if (!isOwnWork(record)) return undefined;
  return decisions
    .filter(({ mistake }) => !mistake)
    .map((decision) => ({
      decision,
      gain: costOf(coach.rank(decision.position), newcomer(decision.position)) ?? 0,
    }))
    .filter(({ gain }) => gain >= EASY_TO_MISS)
    .sort((a, b) => b.gain - a.gain)[0]?.decision;
}

function isOwnWork({ hinted, guest }: GameRecord): boolean {
  return !hinted && !guest;
}
