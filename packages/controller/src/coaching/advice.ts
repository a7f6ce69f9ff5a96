import {
  diceToHold,
  positionOf,
  type Choice,
  type Coach,
  type Option,
  type Position,
} from "@poker-dice/coach";
import { categoryLabel, replayRecord, type GameRecord, type Roll } from "@poker-dice/core";
import { choiceLabel, percent, sentences } from "../base/words.js";
import type { Coaching, Mark } from "../model/state.js";
import { bonusRemark, headsFor, isSameChoice, outlookOf } from "./outlook.js";

const OTHERS_SHOWN = 3;
const PROSPECTS_SHOWN = 3;

/** The hint for the hand that a game has come to. */
export function hintFor(coach: Coach, record: GameRecord): Coaching {
  const { choice, title, ...advice } = advise(coach, positionOf(replayRecord(record)));
  return { ...advice, title: `Hint: ${title}`, mark: markFor(choice, record) };
}

/** The coach's best option in words. @throws RangeError if no game can reach the position. */
export function advise(coach: Coach, position: Position): Coaching & { readonly choice: Choice } {
  const [best, ...rest] = coach.rank(position) as [Option, ...Option[]];
  let unit = " points";
  const others = rest.slice(0, OTHERS_SHOWN).map((option) => {
    const cost = costAgainst(best, option);
    if (!cost) return `${choiceLabel(option)} (${JUST_AS_GOOD})`;
    const text = `${choiceLabel(option)} (−${cost}${unit})`;
    unit = "";
    return text;
  });
  return {
    choice: best,
    title:
      "category" in best
        ? `Score ${choiceLabel(best)}`
        : `${choiceLabel(best)}${best.hold.length > 0 ? " and roll" : ""}`,
    text: explainBest(coach, position, best),
    others: others.length > 0 ? `Next best: ${others.join(", ")}.` : undefined,
  };
}

export const JUST_AS_GOOD = "just as good";

/** What an option gives up, to two decimals. Nothing, if that does not show. */
export function costAgainst(best: Option, option: Option): string | undefined {
  const cost = best.expected - option.expected;
  return cost < 0.005 ? undefined : cost.toFixed(2);
}

/** Where a hold leads; or for a scoring, its points now and to come beside the next best category's. */
export function explainBest(coach: Coach, position: Position, choice: Choice): string {
  const outlook = outlookOf(coach, position, choice);
  if ("hold" in choice)
    return sentences(
      `Heads for ${headsFor(outlook, PROSPECTS_SHOWN)}.`,
      outlook.zero >= 0.1 && `Risk of a zero: ${percent(outlook.zero)}.`,
    );

  const rival = coach
    .rank(position)
    .find((option) => "category" in option && !isSameChoice(option, choice));
  if (!rival || "hold" in rival)
    return `It is the last open category, and scores ${outlook.points}.`;
  const other = outlookOf(coach, position, rival);
  const bonus = bonusRemark(position, choice.category);
  return sentences(
    `Scores ${outlook.points}${bonus ? `, ${bonus}` : ""} and leaves about ${outlook.later.toFixed(1)} to come.`,
    `${categoryLabel(rival.category)} scores ${other.points}${other.now > other.points ? ", earns the bonus" : ""} and leaves ${other.later.toFixed(1)}.`,
  );
}

/** Of equal dice, those already held are the ones to keep. */
export function markFor(choice: Choice, { rounds }: GameRecord): Mark {
  if ("category" in choice) return { category: choice.category };
  const { dice, held }: Roll = rounds.at(-1)!.rolls.at(-1)!;
  const order = [...dice.keys()].sort((a, b) => Number(held[b]) - Number(held[a]));
  const keep = diceToHold(
    order.map((at) => dice[at]!),
    choice.hold,
  );
  return { held: dice.map((_, position) => keep[order.indexOf(position)]!) };
}
