import { SINGLES, type Category } from "@poker-dice/core";
import { faceOf } from "../bonus.js";
import { handsFrom, HOLDS } from "../holds.js";
import { diceToHold, type Choice } from "../position.js";
import { askEngine } from "../rules.js";
import type { Comparison } from "./comparison.js";
import type { Weighed } from "./fact.js";
import { heaviest, isHeldFor, oddsOf } from "./odds.js";

// The facts about how the dice may fall this round.

/** The least gap between two risks that a player could act on. Twice that is a plain one. */
const NOTABLE = 0.05;

export function givesUp({ position, better, worse, open }: Comparison): Weighed | undefined {
  const { dice } = position;
  const [ours, theirs] = [better.choice, worse.choice];
  if (!("hold" in theirs)) return undefined;
  const [category] = open
    .filter((each) => faceOf(each) === 0 && askEngine(dice, each) > 0)
    .filter((each) => ("hold" in ours ? surePoints(ours.hold, each) > 0 : ours.category === each))
    .filter((each) => surePoints(theirs.hold, each) === 0)
    .sort((a, b) => askEngine(dice, b) - askEngine(dice, a));
  if (!category) return undefined;
  const { weight } = oddsOf(
    better.endings,
    worse.endings,
    ({ hand }) => askEngine(HOLDS[hand]!, category) > 0,
  );
  return { kind: "gives-up", category, weight };
}

/** The hold could always end as the scoring does, so what it may go on to is all of its lead. */
export function freeRoll({ better, worse, open, goals, cost }: Comparison): Weighed | undefined {
  if (!("hold" in better.choice && "category" in worse.choice) || worse.now === 0) return undefined;
  const [{ hold }, { category }] = [better.choice, worse.choice];
  const isSafe =
    isHeldFor(hold, { category, atLeast: worse.now }) && surePoints(hold, category) >= worse.now;
  const prize = heaviest(goals.filter(({ against, weight }) => against === 0 && weight > 0));
  // If it is sure of a richer combination, that is the news.
  const hasMore = faceOf(category) === 0 && open.some((each) => surePoints(hold, each) > worse.now);
  if (!prize || !isSafe || hasMore) return undefined;
  return { kind: "free-roll", category, goal: prize.goal, chance: prize.chance, weight: cost };
}

/**
 * That 6 6 makes more 6s than 2 2 does is no news: the point is why 6s are the ones to make. It
 * accounts for all of the lead that no combination does.
 */
export function betterFace({
  position,
  better,
  worse,
  goals,
  cost,
}: Comparison): Weighed | undefined {
  if (!("hold" in better.choice && "hold" in worse.choice)) return undefined;
  const [ours, theirs] = [singleHeld(better.choice), singleHeld(worse.choice)];
  const extra = better.choice.hold.length - worse.choice.hold.length;
  if (!ours || !theirs || position.used.includes(ours) || extra > 0) return undefined;
  const combinations = goals.filter(({ goal }) => faceOf(goal.category) === 0);
  const weight = cost - Math.max(0, ...combinations.map((odds) => odds.weight));
  if (position.used.includes(theirs))
    return { kind: "open-face", open: ours, used: theirs, weight };
  const [high, low] = [faceOf(ours), faceOf(theirs)];
  return high > low && extra === 0 ? { kind: "higher-face", high, low, weight } : undefined;
}

/** Where the extra dice change no hand's odds by much, that is the whole difference between the holds. */
export function spareDice({ better, worse, goals, cost }: Comparison): Weighed | undefined {
  if (!("hold" in better.choice && "hold" in worse.choice)) return undefined;
  const [ours, theirs] = [better.choice.hold, worse.choice.hold];
  const shared = diceToHold(theirs, ours);
  const spare = theirs.filter((_, at) => !shared[at]);
  const isPlain = goals.every(({ chance, against }) => chance - against < 2 * NOTABLE);
  return isPlain && spare.length === theirs.length - ours.length
    ? { kind: "spare-dice", spare, weight: cost }
    : undefined;
}

export function betterOdds({ better, goals, bonus, cost }: Comparison): Weighed | undefined {
  const odds = heaviest(goals.filter(({ chance, against }) => chance > against));
  if (!odds || !("hold" in better.choice)) return undefined;
  return { kind: "odds", ...odds, forBonus: faceOf(odds.goal.category) > 0 && bonus > cost / 2 };
}

export function lessRisk({ better, worse, open }: Comparison): Weighed | undefined {
  if (!("hold" in worse.choice)) return undefined;
  // Points in a Single may be just what a hold is for, so they are never a falling back.
  const risks = open.flatMap((category) =>
    (faceOf(category) > 0 ? [true] : [true, false]).map((zero) => ({
      kind: "risk" as const,
      category,
      zero,
      ...oddsOf(
        better.endings,
        worse.endings,
        (ending) => ending.category === category && (ending.points === 0) === zero,
      ),
    })),
  );
  return heaviest(risks.filter((risk) => risk.against - risk.chance >= NOTABLE));
}

/** The Single of a hold that is all of one face. */
export function singleHeld(choice: Choice): Category | undefined {
  return "hold" in choice && new Set(choice.hold).size === 1
    ? SINGLES[choice.hold[0]! - 1]
    : undefined;
}

/** The fewest points that a hold can bring in a category, whatever the other dice show. */
function surePoints(hold: readonly number[], category: Category): number {
  return Math.min(...handsFrom(hold).map((hand) => askEngine(hand, category)));
}
