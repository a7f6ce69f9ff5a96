import { byTheBook, PLAYBOOK, type Review, type Rule } from "@poker-dice/coach";
import { nextToLearn } from "@poker-dice/coach/teaching";

/** A rule is kept once the last this many games have called for it a few times, and never broken it. */
const LATELY = 5;
const A_FEW = 3;

export interface RuleCost {
  readonly rule: Rule;
  /** Points a game. */
  readonly lost: number;
  readonly kept: boolean;
}

/** What breaking each rule has cost, in the Playbook's order. @param reviews Oldest first. */
export function ruleCosts(reviews: readonly Review[]): RuleCost[] {
  const all = reviews.flatMap(({ decisions }) => decisions);
  const recent = reviews.slice(-LATELY).flatMap(({ decisions }) => decisions);
  const followed = recent.flatMap(({ position, mistake }) =>
    mistake ? [] : byTheBook(position).rule,
  );
  return PLAYBOOK.map((rule) => ({
    rule,
    lost: all.reduce(
      (sum, each) => sum + (each.rule === rule.id ? each.lost / reviews.length : 0),
      0,
    ),
    kept:
      followed.filter((id) => id === rule.id).length >= A_FEW &&
      !recent.some((each) => each.rule === rule.id),
  }));
}

/** The rule to learn next, of those that are still being broken. */
export function nextLesson(costs: readonly RuleCost[]): RuleCost | undefined {
  const broken = costs
    .filter(({ lost, kept }) => lost > 0 && !kept)
    .sort((a, b) => b.lost - a.lost);
  const next = nextToLearn(broken.map(({ rule }) => rule.id));
  return broken.find(({ rule }) => rule.id === next);
}
