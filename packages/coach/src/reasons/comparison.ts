import { CATEGORIES, type Category } from "@poker-dice/core";
import { planFor, type Coach } from "../coach.js";
import { findOption } from "../decision.js";
import type { Choice, Position } from "../position.js";
import { meanOf, type Ending } from "../round-plan.js";
import { goalsIn, isHeldFor, type GoalOdds } from "./odds.js";

/** Expected points in three parts. */
export interface Parts {
  /** Scored in a category this round. */
  readonly now: number;
  /** What the bonus adds, now or later: the points to come, less those of a game without it. */
  readonly bonus: number;
  /** From the later rounds, in a game without the bonus. */
  readonly later: number;
}

/** Where a choice leads under perfect play. Its parts add up to `expected`. */
export interface Outlook extends Parts {
  readonly choice: Choice;
  readonly expected: number;
  readonly endings: readonly Ending[];
}

/** Two choices side by side. The parts are the better one's lead in each, and add up to `cost`. */
export interface Comparison extends Parts {
  readonly position: Position;
  readonly cost: number;
  readonly better: Outlook;
  readonly worse: Outlook;
  readonly open: readonly Category[];
  /** The hands that one choice makes more often than the other, and is after. */
  readonly goals: readonly GoalOdds[];
}

/** @throws RangeError if the position is impossible, or either choice is illegal in it. */
export function compare(
  coach: Coach,
  position: Position,
  betterChoice: Choice,
  worseChoice: Choice,
): Comparison {
  const { dice, rollsLeft, used } = position;
  const plan = planFor(coach, position);
  const options = plan.rank(dice, rollsLeft);
  const outlookOf = (choice: Choice): Outlook => {
    const expected = findOption(options, choice)?.expected;
    if (expected === undefined)
      throw new RangeError(`${JSON.stringify(choice)} is not a legal choice here.`);
    const endings = plan.endings(dice, rollsLeft, choice);
    const now = meanOf(endings, ({ points }) => points);
    const later = meanOf(endings, ({ later }) => later);
    return { choice, expected, now, bonus: expected - now - later, later, endings };
  };
  const [better, worse] = [outlookOf(betterChoice), outlookOf(worseChoice)];
  const open = CATEGORIES.filter((category) => !used.includes(category));
  return {
    position,
    cost: better.expected - worse.expected,
    now: better.now - worse.now,
    bonus: better.bonus - worse.bonus,
    later: better.later - worse.later,
    better,
    worse,
    open,
    goals: open
      .flatMap((category) =>
        goalsIn(category, plan.payout(category), better.endings, worse.endings),
      )
      .filter(({ goal, chance, against }) => {
        const likelier = chance > against ? betterChoice : worseChoice;
        return "category" in likelier || isHeldFor(likelier.hold, goal);
      }),
  };
}
