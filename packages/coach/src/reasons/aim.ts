import { CATEGORIES, SINGLES, type Category } from "@poker-dice/core";
import { faceOf } from "../bonus.js";
import { handsFrom } from "../holds.js";
import { diceToHold } from "../position.js";
import { meanOf } from "../round-plan.js";
import { askEngine } from "../rules.js";
import type { Comparison } from "./comparison.js";
import type { Goal, GoalOdds } from "./goals.js";

/** What the better of two choices does with the dice. Chances are those of perfect play after it. */
export type Aim =
  /** It holds for this hand. The worse choice may hold for a `rival`, or most rounds end in a `fallback`. */
  | {
      readonly kind: "try";
      readonly goal: Goal;
      readonly chance: number;
      readonly rival?: Goal;
      readonly fallback?: Category;
    }
  /** Both hold for this hand, and it makes it more often. */
  | {
      readonly kind: "likelier";
      readonly goal: Goal;
      readonly chance: number;
      readonly against: number;
    }
  /** It holds for this hand, and after a miss still takes what the worse choice takes now. */
  | { readonly kind: "free-try"; readonly goal: Goal; readonly chance: number }
  /** It scores, where the worse choice holds for this hand. */
  | { readonly kind: "sure"; readonly goal: Goal; readonly chance: number }
  /** Each holds one face. The better one's Single is open, and the worse one's is used. */
  | { readonly kind: "open-face"; readonly open: Category; readonly used: Category }
  /** Each holds as many dice of an open face, and the better one's is higher. */
  | { readonly kind: "higher-face"; readonly open: Category; readonly lower: Category }
  /** The worse hold is the better one and these dice. */
  | { readonly kind: "spare-dice"; readonly spare: readonly number[] };

/** The least gap between two chances that a player would notice. */
const NOTABLE = 0.1;

export function aimOf(comparison: Comparison): Aim | undefined {
  const { better, worse, goals, lead } = comparison;
  const telling = Math.min(1, lead / 3);
  // Of the hands that tell on the lead, a player rolls for the likeliest. Any hand fits Chance.
  const gap = ({ goal, chance, against }: GoalOdds): number =>
    goal.category === "chance" ? 0 : chance - against;
  const sorted = goals.toSorted((a, b) => gap(b) - gap(a) || b.weight - a.weight);
  const ours = sorted.find((odds) => odds.chance > odds.against && odds.weight >= telling);
  const theirs = sorted.findLast(
    (odds) => odds.against - odds.chance >= NOTABLE && odds.weight <= -telling,
  );
  if ("category" in better.choice)
    return theirs && better.now > 0
      ? { kind: "sure", goal: theirs.goal, chance: theirs.against }
      : undefined;

  const { hold } = better.choice;
  if ("category" in worse.choice) {
    const odds = ours ?? sorted[0];
    return odds && isFree(hold, worse.choice.category, comparison)
      ? { kind: "free-try", goal: odds.goal, chance: odds.chance }
      : odds && tryFor(odds, comparison);
  }

  const other = worse.choice.hold;
  const plain = betterFace(hold, other, comparison) ?? spareDice(hold, other, goals);
  if (plain || !ours) return plain;
  const { goal, chance, against } = ours;
  if (other.length > 0 && theirs && theirs.goal.category !== goal.category)
    return tryFor(ours, comparison, theirs.goal);
  // A hold is not judged by a hand that it has no part of.
  const isShared = other.length === 0 || other.some((face) => hold.includes(face));
  return isShared ? { kind: "likelier", goal, chance, against } : tryFor(ours, comparison);
}

/** A long shot alone would read as all or nothing, so the try names where most misses score. */
function tryFor({ goal, chance }: GoalOdds, { better }: Comparison, rival?: Goal): Aim {
  const share = (category: Category): number =>
    meanOf(better.endings, (ending) => Number(ending.category === category && ending.points > 0));
  const fallback = CATEGORIES.find((each) => each !== goal.category && share(each) > 0.5);
  return { kind: "try", goal, chance, ...(fallback ? { fallback } : { rival }) };
}

/** Points are safe only if perfect play would fall back on them, and never on less. */
function isFree(
  hold: readonly number[],
  category: Category,
  { better, position }: Comparison,
): boolean {
  const sure = askEngine(position.dice, category);
  return (
    sure > 0 &&
    handsFrom(hold).every((hand) => askEngine(hand, category) >= sure) &&
    better.endings.every(({ points }) => points >= sure) &&
    better.endings.some((ending) => ending.category === category)
  );
}

/** That 6 6 makes more 6s than 2 2 does is no news: the point is why 6s are the ones to make. */
function betterFace(
  ours: readonly number[],
  theirs: readonly number[],
  { position, goals }: Comparison,
): Aim | undefined {
  const [open, other] = [singleHeld(ours), singleHeld(theirs)];
  if (!open || !other || position.used.includes(open) || ours.length > theirs.length) return;
  // A lone die may be there for a straight instead.
  const combinations = goals.filter(({ goal }) => faceOf(goal.category) === 0);
  if (ours.length === 1 && combinations.some(isNotable)) return;
  if (position.used.includes(other)) return { kind: "open-face", open, used: other };
  return ours[0]! > theirs[0]! && ours.length === theirs.length
    ? { kind: "higher-face", open, lower: other }
    : undefined;
}

/** Where extra dice change no hand's odds by much, they are the whole difference between the holds. */
function spareDice(
  ours: readonly number[],
  theirs: readonly number[],
  goals: readonly GoalOdds[],
): Aim | undefined {
  const shared = diceToHold(theirs, ours);
  const spare = theirs.filter((_, at) => !shared[at]);
  return spare.length === theirs.length - ours.length && !goals.some(isNotable)
    ? { kind: "spare-dice", spare }
    : undefined;
}

function isNotable({ chance, against }: GoalOdds): boolean {
  return chance - against >= NOTABLE;
}

function singleHeld(hold: readonly number[]): Category | undefined {
  return new Set(hold).size === 1 ? SINGLES[hold[0]! - 1] : undefined;
}
