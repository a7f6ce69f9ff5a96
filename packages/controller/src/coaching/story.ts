import type { Coach, Grade, Review } from "@poker-dice/coach";
import type { GameRecord } from "@poker-dice/core";
import type { Derived } from "../model/derived.js";
import { capital } from "./choices.js";
import { finalHands, reviewOf } from "./final-hands.js";
import { nextLesson, ruleCosts } from "./rule-costs.js";
import { roundedTerms } from "./terms.js";

/** A finished game in a few words, and the rule to learn from it. */
export function storyOf(coach: Coach, record: GameRecord): Derived["story"] {
  const review = reviewOf(coach, record);
  const title = nextLesson(ruleCosts([review]))?.rule.title;
  const lesson = title && `Lesson: ${title.charAt(0).toLowerCase()}${title.slice(1)}.`;
  const grades = roundGrades(review);
  const isOwnWork = !record.hinted && !record.guest && !finalHands(record).includes(true);
  return {
    lines: [luckAndChoices(review, record), ...(lesson ? [lesson] : [])],
    grades,
    isFlawless: isOwnWork && grades.every((grade) => grade === "best"),
  };
}

/** The grade of each round's worst decision. */
export function roundGrades({ decisions }: Review): Grade[] {
  const grades: Grade[] = [];
  for (const { round, grade } of decisions.toSorted((a, b) => a.lost - b.lost))
    grades[round - 1] = grade;
  return grades;
}

/** "Luck cost you 12, and your choices 26." */
export function luckAndChoices(review: Review, record: GameRecord): string {
  // From the tenths that Review and Share show, so that the two agree.
  const tenths = roundedTerms(review, 1);
  const [luck, lost] = [
    Math.sign(tenths.luck) * Math.round(Math.abs(tenths.luck)),
    Math.round(tenths.lost),
  ];
  const [you, your] = record.guest ? ["them", "their"] : ["you", "your"];
  const cost = lost === 0 ? "nothing" : `${lost}`;
  // Where holds went unseen, luck cannot be told from what they cost.
  const isFinal = finalHands(record);
  if (!isFinal.includes(false)) return `${capital(your)} choices of category cost ${cost}.`;
  if (isFinal.includes(true)) return `${capital(your)} recorded choices cost ${cost}.`;
  if (luck < 0) return `Luck cost ${you} ${-luck}, and ${your} choices ${cost}.`;
  return `Luck ${luck > 0 ? `gave ${you} ${luck}` : "was even"}, and ${your} choices cost ${cost}.`;
}
