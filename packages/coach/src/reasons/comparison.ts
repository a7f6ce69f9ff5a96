import { PokerDice } from "@poker-dice/core";
import { faceOf } from "../bonus.js";
import { planFor, type Coach } from "../coach.js";
import { findOption } from "../decision.js";
import type { Choice, Position } from "../position.js";
import { meanOf, type Ending } from "../round-plan.js";
import { goalsIn, isHeldFor, type GoalOdds } from "./goals.js";

/** Where a choice leads under perfect play. Points are averages. */
export interface Outlook {
  readonly choice: Choice;
  /** All the points to come. */
  readonly expected: number;
  /** Those that this round writes in a category. The bonus counts with the rest, whenever it comes. */
  readonly now: number;
  /** The chance that this round earns the bonus. */
  readonly earns: number;
  /** What the bonus adds, now or later: the points to come, less those of a game without it. */
  readonly bonus: number;
  /** What the categories left open would score in a game without the bonus. */
  readonly left: number;
  readonly endings: readonly Ending[];
}

/** Two choices side by side. */
export interface Comparison {
  readonly position: Position;
  readonly better: Outlook;
  readonly worse: Outlook;
  readonly lead: number;
  /** The hands that one choice plays for, and makes more often than the other. */
  readonly goals: readonly GoalOdds[];
}

/** @throws RangeError if the position is impossible, or the choice is illegal in it. */
export function outlookOf(coach: Coach, position: Position, choice: Choice): Outlook {
  const { dice, rollsLeft, singles } = position;
  const plan = planFor(coach, position);
  const expected = findOption(plan.rank(dice, rollsLeft), choice)?.expected;
  if (expected === undefined)
    throw new RangeError(`${JSON.stringify(choice)} is not a legal choice here.`);
  const endings = plan.endings(dice, rollsLeft, choice);
  const short = PokerDice.BONUS_THRESHOLD - singles;
  const earns = meanOf(endings, ({ category, points }) =>
    Number(short > 0 && points >= short && faceOf(category) > 0),
  );
  const now = meanOf(endings, (ending) => ending.points);
  const left = meanOf(endings, (ending) => ending.later);
  return { choice, expected, now, earns, bonus: expected - now - left, left, endings };
}

export function compare(
  coach: Coach,
  position: Position,
  betterChoice: Choice,
  worseChoice: Choice,
): Comparison {
  const better = outlookOf(coach, position, betterChoice);
  const worse = outlookOf(coach, position, worseChoice);
  const plan = planFor(coach, position);
  const scored = new Set([...better.endings, ...worse.endings].map(({ category }) => category));
  const goals = [...scored]
    .flatMap((category) => goalsIn(category, plan.payout(category), better.endings, worse.endings))
    .filter(({ goal, chance, against }) => {
      const likelier = chance > against ? betterChoice : worseChoice;
      return "hold" in likelier && isHeldFor(likelier.hold, goal);
    });
  return { position, better, worse, lead: better.expected - worse.expected, goals };
}
