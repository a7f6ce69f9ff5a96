import type { Choice, Coach, Option, Position, Prospect } from "@poker-dice/coach";
import { categoryLabel, PokerDice, SINGLES, type Category } from "@poker-dice/core";
import { faceOf, fixedPoints, pointsFor } from "../base/categories.js";
import { count, percent } from "../base/words.js";

/** Where a choice leads under perfect play. */
export interface Outlook {
  /** The mean points in a category this round. */
  readonly points: number;
  /** Those, and the bonus if this choice earns it outright. */
  readonly now: number;
  /** All that is still to come after that. */
  readonly later: number;
  /** How the round may end with points, likeliest first. */
  readonly ends: readonly Prospect[];
  /** The chance that it ends with none. */
  readonly zero: number;
}

export function isSameChoice(a: Choice, b: Choice): boolean {
  return "hold" in a
    ? "hold" in b && a.hold.join() === b.hold.join()
    : "category" in b && a.category === b.category;
}

/** The points still to come after a choice, which must be among the options. */
export function expectedOf(options: readonly Option[], choice: Choice): number {
  return options.find((option) => isSameChoice(option, choice))!.expected;
}

export function outlookOf(coach: Coach, position: Position, choice: Choice): Outlook {
  const expected = expectedOf(coach.rank(position), choice);
  const ends =
    "hold" in choice
      ? coach.prospects(position, choice.hold)
      : [
          {
            category: choice.category,
            chance: 1,
            points: pointsFor(position.dice, choice.category),
          },
        ].filter(({ points }) => points > 0);
  const points = ends.reduce((sum, end) => sum + end.chance * end.points, 0);
  const now =
    points +
    ("category" in choice && bonusState(position, choice.category) === "earns"
      ? PokerDice.BONUS
      : 0);
  return {
    points,
    now,
    later: expected - now,
    ends,
    zero: 1 - ends.reduce((sum, { chance }) => sum + chance, 0),
  };
}

/** Whether the bonus is still to be won. */
export function isBonusOpen({ used, singles }: Pick<Position, "used" | "singles">): boolean {
  const most = SINGLES.reduce(
    (sum, single) => sum + (used.includes(single) ? 0 : faceOf(single) * PokerDice.NUM_DICE),
    singles,
  );
  return singles < PokerDice.BONUS_THRESHOLD && most >= PokerDice.BONUS_THRESHOLD;
}

/** What scoring the hand in a category does for the bonus, if anything. */
function bonusState(position: Position, category: Category): "earns" | "helps" | undefined {
  const points = pointsFor(position.dice, category);
  if (faceOf(category) === 0 || points === 0 || !isBonusOpen(position)) return undefined;
  const singles = position.singles + points;
  if (singles >= PokerDice.BONUS_THRESHOLD) return "earns";
  return isBonusOpen({ used: [...position.used, category], singles }) ? "helps" : undefined;
}

/** "takes the Singles to 24 of 63", or "earns the bonus". */
export function bonusRemark(position: Position, category: Category): string | undefined {
  const state = bonusState(position, category);
  if (state === "earns") return "earns the bonus";
  return (
    state &&
    `takes the Singles to ${position.singles + pointsFor(position.dice, category)} of ${PokerDice.BONUS_THRESHOLD}`
  );
}

/** "Sixes 81% (about 21 points), Full House 10%". */
export function headsFor({ ends }: Outlook, shown: number): string {
  const parts = ends.slice(0, shown).map(({ category, chance, points }) => {
    const about =
      fixedPoints(category) === undefined ? ` (about ${count(Math.round(points), "point")})` : "";
    return `${categoryLabel(category)} ${percent(chance)}${about}`;
  });
  return parts.join(", ") || "a zero";
}
