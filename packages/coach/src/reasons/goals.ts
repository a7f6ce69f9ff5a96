import type { Category } from "@poker-dice/core";
import { faceOf } from "../bonus.js";
import { handsFrom } from "../holds.js";
import type { Ending } from "../round-plan.js";
import { askEngine, type Payout } from "../rules.js";

/** A hand to roll for: one that would score at least so much in a category. */
export interface Goal {
  readonly category: Category;
  readonly atLeast: number;
}

export interface GoalOdds {
  readonly goal: Goal;
  /** How often the round ends with that hand after the better choice. */
  readonly chance: number;
  /** The same after the worse choice. */
  readonly against: number;
  /** Its share of the lead: the gap between the chances, times what that hand is worth over others. */
  readonly weight: number;
}

/** A choice plays for a hand only if it scores this much of its extra chance in that category. */
const SCORED_THERE = 0.25;
const ONE_PERCENT = 0.01;

/** How often each choice ends in some way, and what such an ending and any other are worth. */
function tally(
  better: readonly Ending[],
  worse: readonly Ending[],
  happens: (ending: Ending) => boolean,
): Record<"chance" | "against" | "valueIf" | "valueIfNot", number> {
  let [valueIf, valueIfNot] = [0, 0];
  const chanceIn = (endings: readonly Ending[]): number => {
    let sum = 0;
    for (const ending of endings) {
      if (happens(ending)) {
        sum += ending.chance;
        valueIf += ending.chance * ending.value;
      } else valueIfNot += ending.chance * ending.value;
    }
    return sum;
  };
  const [chance, against] = [chanceIn(better), chanceIn(worse)];
  const both = chance + against;
  return { chance, against, valueIf: valueIf / both, valueIfNot: valueIfNot / (2 - both) };
}

/** The goals in one category that set two choices apart. */
export function goalsIn(
  category: Category,
  { points, tiers }: Payout,
  better: readonly Ending[],
  worse: readonly Ending[],
): GoalOdds[] {
  const there = [better, worse].map((all) => all.filter((end) => end.category === category));
  return tiers.flatMap(({ points: atLeast }) => {
    const scored = tally(there[0]!, there[1]!, (end) => end.points >= atLeast);
    const extra = scored.chance - scored.against;
    if (Math.abs(extra) < SCORED_THERE * ONE_PERCENT) return [];
    // Two 6s are no goal where it takes three to score them.
    if (!there[extra > 0 ? 0 : 1]!.some((end) => end.points === atLeast)) return [];
    const made = tally(better, worse, ({ hand }) => points[hand]! >= atLeast);
    const { chance, against } = made;
    const gap = chance - against;
    if (Math.abs(gap) < ONE_PERCENT || extra / gap < SCORED_THERE) return [];
    // A hand gets no credit for a better one that comes with it, as Full House may with a high total.
    const weight = gap * (Math.min(made.valueIf, scored.valueIf) - made.valueIfNot);
    return { goal: { category, atLeast }, chance, against, weight };
  });
}

/** Whether every die of a hold can be part of the goal. Nobody rolls for dice that they have. */
export function isHeldFor(hold: readonly number[], { category, atLeast }: Goal): boolean {
  const face = faceOf(category);
  return face > 0
    ? hold.every((die) => die === face) && hold.length * face < atLeast
    : handsFrom(hold).some((hand) => askEngine(hand, category) >= atLeast);
}
