import type { Coach, Review } from "@poker-dice/coach";
import type { GameRecord } from "@poker-dice/core";
import { nextLesson, ruleCosts } from "./rule-costs.js";
import { roundedTerms } from "./terms.js";

/** A finished game in a few words, and the rule that it cost most to break. */
export function storyOf(coach: Coach, record: GameRecord): string[] {
  const review = coach.review(record);
  const title = nextLesson(ruleCosts([review]))?.rule.title;
  const lesson = title && `Lesson: ${title.charAt(0).toLowerCase()}${title.slice(1)}.`;
  return [luckAndChoices(review, record), ...(lesson ? [lesson] : [])];
}

/** "Luck cost you 12, and your choices 26." */
export function luckAndChoices(review: Review, { guest }: GameRecord): string {
  const { luck, lost } = roundedTerms(review, 0);
  const [you, your] = guest ? ["them", "their"] : ["you", "your"];
  const cost = lost === 0 ? "nothing" : `${lost}`;
  if (luck < 0) return `Luck cost ${you} ${-luck}, and ${your} choices ${cost}.`;
  return `Luck ${luck > 0 ? `gave ${you} ${luck}` : "was even"}, and ${your} choices cost ${cost}.`;
}
