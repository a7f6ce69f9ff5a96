import type { Choice } from "@poker-dice/coach";
import {
  faceOf,
  SHARE,
  type Fact,
  type Goal,
  type NearBonus,
  type Pace,
} from "@poker-dice/coach/teaching";
import { categoryLabel, PokerDice, SINGLES } from "@poker-dice/core";
import { paceLabel } from "../base/bonus.js";
import { fixedPoints, pointsFor } from "../base/categories.js";
import { listed, percent } from "../base/words.js";
import type { Contrast } from "../model/command.js";
import { capital, phraseOf } from "./choices.js";

// One sentence for each kind of fact, in the present tense. It claims nothing that the fact does not.

const NUMBERS = ["no", "one", "two", "three", "four", "five"];

export function sentenceFor(fact: Fact, { position, better, worse }: Contrast): string {
  const [ours, theirs] = [phraseOf(position, better), phraseOf(position, worse)];
  const Ours = capital(ours);
  switch (fact.kind) {
    case "gives-up": {
      const made = `The dice already make ${categoryLabel(fact.category)}`;
      return "hold" in better
        ? `${made}. ${Ours} keeps it, and ${theirs} gives it up.`
        : `${made}, a sure ${pointsFor(position.dice, fact.category)}, and ${theirs} gives it up.`;
    }
    case "free-roll":
      return `${Ours} keeps the points in ${categoryLabel(fact.category)} safe, with a free try for ${goalLabel(fact.goal)} (${percent(fact.chance)}).`;
    case "odds":
      return `${Ours} makes ${goalLabel(fact.goal)}${fact.forBonus ? " for the bonus" : ""} ${often(fact.chance)}; ${theirs}, ${orNever(fact.against)}.`;
    case "open-face":
      return `${categoryLabel(fact.used)} is used and ${categoryLabel(fact.open)} is open, so ${ours} has a place to score that ${theirs} lacks.`;
    case "higher-face":
      return `${Ours} beats ${theirs}: ${fact.high}s come as often as ${fact.low}s, and ${singleLabel(fact.high)} pays more than ${singleLabel(fact.low)}.`;
    case "spare-dice":
      return `The extra ${fact.spare.join(" ")} ${fact.spare.length > 1 ? "are" : "is"} worth less kept than rolled again, so ${ours} beats ${theirs}.`;
    case "risk":
      return `${capital(theirs)} ${fact.zero ? "ends with a zero in" : "falls back on"} ${categoryLabel(fact.category)} ${often(fact.against)}; ${ours}, ${orNever(fact.chance)}.`;
    case "points": {
      // Enough to show the gap.
      const digits = [2, 0.5].filter((gap) => fact.points - fact.against < gap).length;
      return `${capital(scores(better, ours, fact.points, digits))} this round, and ${scores(worse, theirs, fact.against, digits)}.`;
    }
    case "saves": {
      const { category, chance, gain, price } = fact;
      const saving = `${categoryLabel(category)} is worth saving.`;
      // The price is told only beside a figure that is seen to repay it.
      const repays = Number(tenths(gain - price)) > 0;
      const adds = `adds ${tenths(gain)} to later rounds${repays ? "" : " and helps the bonus"}`;
      return "hold" in better
        ? `${saving} ${Ours} leaves it open ${often(chance)}, which ${adds}.`
        : `${saving} Taking ${ours} ${adds}${repays && price > 0 ? `, for ${price} less now` : ""}.`;
    }
    case "pace":
      return `After ${ours} the bonus is ${paceWords(fact.pace)}; after ${theirs}, ${paceWords(fact.against)}.`;
    case "three-each": {
      const dice = alike(fact.count, fact.face);
      return fact.count < SHARE
        ? `${THREE_EACH} ${singleLabel(fact.face)} would get ${dice}, so ${ours} is better.`
        : `${THREE_EACH} ${Ours} ${"hold" in better ? "keeps" : "puts in"} ${dice}, and ${theirs} adds nothing to it.`;
    }
    case "several": {
      const where =
        fact.parts.length > 1 ? ` ${listed(fact.parts.map((part) => PARTS[part]))}` : "";
      return `No one thing decides it: ${ours} beats ${theirs}${where}. See the figures.`;
    }
  }
}

export function bonusSentence(fact: NearBonus): string {
  if (fact.kind === "passed-up") return "That beats taking the bonus now.";
  return `${capital(alike(fact.count, fact.face))} ${fact.count === 1 ? "earns" : "earn"} the bonus.`;
}

const PARTS = { now: "this round", bonus: "for the bonus", later: "later" };
const THREE_EACH = "The bonus takes about three of each face.";

/** "Full House", "three or more 6s", "22 or more in Chance". */
export function goalLabel({ category, atLeast }: Goal): string {
  const face = faceOf(category);
  if (face === 0)
    return `${fixedPoints(category) === undefined ? `${atLeast} or more in ` : ""}${categoryLabel(category)}`;
  const count = atLeast / face;
  return count === PokerDice.NUM_DICE ? alike(count, face) : `${NUMBERS[count]} or more ${face}s`;
}

function singleLabel(face: number): string {
  return categoryLabel(SINGLES[face - 1]!);
}

/** "one 6", "two 6s". */
function alike(count: number, face: number): string {
  return `${NUMBERS[count]} ${face}${count === 1 ? "" : "s"}`;
}

function often(chance: number): string {
  return percent(chance) === "100%" ? "every time" : `${percent(chance)} of the time`;
}

function orNever(chance: number): string {
  return chance === 0 ? "never" : percent(chance);
}

function scores(choice: Choice, phrase: string, points: number, digits: number): string {
  if ("hold" in choice) return `${phrase} averages ${points.toFixed(digits)}`;
  return `${categoryLabel(choice.category)} scores ${points || "a zero"}`;
}

export function tenths(points: number): string {
  return `${Number(points.toFixed(1))}`;
}

function paceWords(pace: Pace): string {
  if (typeof pace === "string" || pace === 0) return paceLabel(pace);
  return `${paceLabel(pace)}${pace > 0 ? " of" : ""} pace`;
}
