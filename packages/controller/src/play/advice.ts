import { diceToHold, type Coach, type Option, type Position } from "@poker-dice/coach";
import { categoryLabel, PokerDice, SINGLES, type Category } from "@poker-dice/core";
import type { Hint } from "../state.js";
import { choiceLabel, count, percent, sentences } from "../words.js";

const OTHERS_SHOWN = 3;
const PROSPECTS_SHOWN = 3;

/** The coach's best option in words. @throws RangeError if no game can reach the position. */
export function advise(coach: Coach, position: Position): Hint {
  const [best, ...rest] = coach.rank(position) as [Option, ...Option[]];
  const isHold = "hold" in best;
  const others = rest.slice(0, OTHERS_SHOWN).map((option, rank) => {
    const cost = (best.expected - option.expected).toFixed(2);
    return `${choiceLabel(option)} (−${cost}${rank === 0 ? " points" : ""})`;
  });
  return {
    mark: isHold ? { held: diceToHold(position.dice, best.hold) } : { category: best.category },
    title: titleOf(best),
    reason: isHold ? explainHold(coach, position, best.hold) : explainScoring(position, best, rest),
    others: others.length > 0 ? `Next best: ${others.join(", ")}.` : undefined,
  };
}

/** All that applying the hint would do. */
function titleOf(option: Option): string {
  if ("category" in option) return `Score ${choiceLabel(option)}`;
  return `${choiceLabel(option)}${option.hold.length > 0 ? " and roll" : ""}`;
}

function explainHold(coach: Coach, position: Position, hold: readonly number[]): string {
  const prospects = coach.prospects(position, hold);
  const zero = 1 - prospects.reduce((sum, { chance }) => sum + chance, 0);
  const ends = prospects.slice(0, PROSPECTS_SHOWN).map(({ category, chance, points }) => {
    const varies = category === "chance" || faceOf(category) > 0;
    return `${categoryLabel(category)} ${percent(chance)}${varies ? ` (about ${count(Math.round(points), "point")})` : ""}`;
  });
  return sentences(
    `Heads for ${ends.join(", ")}.`,
    zero >= 0.1 && `Risk of a zero: ${percent(zero)}.`,
  );
}

/** Weighs points now against what the choice leaves for later. */
function explainScoring(
  { dice, singles }: Position,
  best: Option & { category: Category },
  rest: Option[],
): string {
  const scratch = new PokerDice();
  scratch.setDice(dice);
  const points = (category: Category): number => scratch.previewScore(category)!;
  const later = ({ category, expected }: typeof best): string =>
    (expected - points(category)).toFixed(1);
  const rival = rest.find((option) => "category" in option);
  const taken = points(best.category);
  if (!rival) return `It is the last open category, and scores ${taken}.`;

  const goal = PokerDice.BONUS_THRESHOLD;
  const forBonus = faceOf(best.category) > 0 && singles < goal && taken > 0;
  const progress =
    singles + taken >= goal
      ? " earns the bonus"
      : ` takes the Singles to ${singles + taken} of ${goal}`;
  return sentences(
    `Scores ${taken}${forBonus ? `,${progress}` : ""} and leaves about ${later(best)} to come.`,
    `${categoryLabel(rival.category)} scores ${points(rival.category)} and leaves ${later(rival)}.`,
  );
}

function faceOf(category: Category): number {
  return SINGLES.findIndex((single) => single === category) + 1;
}
