import type { Comparison } from "./comparison.js";
import type { Weighed } from "./fact.js";
import { betterFace, betterOdds, freeRoll, givesUp, lessRisk, spareDice } from "./in-the-dice.js";
import { forTheBonus, morePoints, saves } from "./on-the-scorecard.js";

/** A smaller lead would not show in the figures of a sentence. */
const VISIBLE = 0.1;

const BY_PART = { now: morePoints, bonus: forTheBonus, later: saves };

/** The plainest fact that accounts for most of the cost. */
export function decidingFact(comparison: Comparison): Weighed {
  const { better, worse, cost } = comparison;
  const parts = (["now", "bonus", "later"] as const).filter((part) => comparison[part] >= VISIBLE);
  const byPart = parts
    .toSorted((a, b) => comparison[b] - comparison[a])
    .map((part) => BY_PART[part]);
  // Between two holds, a round's mean points would hide what each is rolled for.
  const finders =
    "hold" in better.choice && "hold" in worse.choice
      ? [givesUp, betterFace, spareDice, betterOdds, lessRisk, ...byPart]
      : [givesUp, freeRoll, ...byPart, betterOdds, lessRisk];
  for (const find of finders) {
    const fact = find(comparison);
    if (fact && fact.weight > cost / 2) return fact;
  }
  return { kind: "several", parts, weight: cost };
}
