import { diceToHold, type Choice, type Position } from "@poker-dice/coach";
import { faceOf, decidingFact, type Comparison } from "@poker-dice/coach/teaching";
import { categoryLabel, type Category } from "@poker-dice/core";
import { pointsFor } from "../base/categories.js";
import { choiceLabel, percent, rollsLeftLabel } from "../base/words.js";
import type { Moves, PicturedDie } from "../model/page.js";
import { capital } from "./choices.js";
import { goalLabel, tenths } from "./sentence.js";

const MOST_PAIRS = 4;
/** Chances nearer than this make bars that look alike. */
const APART = 0.05;

/** Two moves' dice, and bars for what sets them apart. */
export function movesPicture(comparison: Comparison): Moves {
  const { position, better, worse } = comparison;
  const rolls = "hold" in better.choice || "hold" in worse.choice;
  const chances = rolls ? chancePairs(comparison) : [];
  return {
    kind: "moves",
    title: `Round ${position.used.length + 1}, ${rollsLeftLabel(position.rollsLeft)}`,
    moves: [better, worse].map(({ choice }) => ({
      label:
        "hold" in choice
          ? choiceLabel(choice)
          : `${choiceLabel(choice)} for ${pointsFor(position.dice, choice.category)}`,
      dice: pictureOf(position, choice),
    })),
    ...(chances.length > 0
      ? { caption: "Chances by the end of the round", pairs: chances }
      : { caption: "The points that each brings", pairs: pointPairs(comparison) }),
  };
}

/** The dice that a move keeps: those that it holds, or that count where it scores. */
export function pictureOf({ dice }: Position, choice: Choice): PicturedDie[] {
  const kept = diceToHold(dice, "hold" in choice ? choice.hold : counting(dice, choice.category));
  return dice.map((face, at) => ({ face, kept: kept[at]! }));
}

function counting(dice: readonly number[], category: Category): readonly number[] {
  if (pointsFor(dice, category) === 0) return [];
  return faceOf(category) > 0 ? dice.filter((face) => face === faceOf(category)) : dice;
}

/** The chances that the reason gives come first. Then each category has its most telling hand. */
function chancePairs(comparison: Comparison): Moves["pairs"] {
  const fact = decidingFact(comparison);
  const rows = comparison.goals
    .map((odds) => ({ ...odds, isCited: "goal" in fact && fact.goal === odds.goal }))
    .filter((odds) => odds.isCited || isTelling(odds))
    .sort(
      (a, b) => Number(b.isCited) - Number(a.isCited) || Math.abs(b.weight) - Math.abs(a.weight),
    )
    .filter(
      ({ goal }, at, all) => all.findIndex((each) => each.goal.category === goal.category) === at,
    )
    .map((odds) => ({ ...odds, label: capital(goalLabel(odds.goal)) }));
  const risk =
    fact.kind === "risk"
      ? [
          {
            ...fact,
            label: `${fact.zero ? "A zero in" : "Falling back on"} ${categoryLabel(fact.category)}`,
          },
        ]
      : [];
  return [...risk, ...rows].slice(0, MOST_PAIRS).map(({ label, chance, against }) => ({
    label,
    bars: [chance, against].map((share) => ({ share, text: percent(share) })),
  }));
}

/** Any hand fits Chance, so a total is shown only where the reason gives it. */
function isTelling({ goal, chance, against }: Comparison["goals"][number]): boolean {
  return goal.category !== "chance" && Math.abs(chance - against) >= APART;
}

function pointPairs({ better, worse, bonus, later }: Comparison): Moves["pairs"] {
  const after = bonus + later;
  const rows = [
    { label: "This round", points: [better.now, worse.now] },
    { label: "Extra later, with the bonus", points: [Math.max(0, after), Math.max(0, -after)] },
  ];
  const most = Math.max(1, ...rows.flatMap(({ points }) => points));
  return rows.map(({ label, points }) => ({
    label,
    bars: points.map((each) => ({ share: each / most, text: tenths(each) })),
  }));
}
