import type { Coach, Review } from "@poker-dice/coach";
import type { GameRecord } from "@poker-dice/core";
import { roundedTerms } from "./terms.js";

/** A finished game in a few words. */
export function storyOf(coach: Coach, record: GameRecord): string[] {
  return [luckAndChoices(coach.review(record), record)];
}

/** "Luck cost you 12, and your choices 26." */
export function luckAndChoices(review: Review, { guest }: GameRecord): string {
  const { luck, lost } = roundedTerms(review, 0);
  const [you, your] = guest ? ["them", "their"] : ["you", "your"];
  const cost = lost === 0 ? "nothing" : `${lost}`;
  if (luck < 0) return `Luck cost ${you} ${-luck}, and ${your} choices ${cost}.`;
  return `Luck ${luck > 0 ? `gave ${you} ${luck}` : "was even"}, and ${your} choices cost ${cost}.`;
}
