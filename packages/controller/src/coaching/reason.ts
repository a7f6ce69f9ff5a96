import {
  byTheBook,
  diceToHold,
  type Choice,
  type Coach,
  type Option,
  type Position,
  type Rule,
} from "@poker-dice/coach";
import { aimOf, compare, NEAR_BEST, newcomer, tradeOf } from "@poker-dice/coach/teaching";
import { fixedPoints, pointsFor } from "../base/categories.js";
import { sentences } from "../base/words.js";
import type { Contrast } from "../model/command.js";
import { capital, costOf, isSameChoice, phraseOf, ruleFor } from "./choices.js";
import { closeCall, sentencesFor } from "./sentence.js";

export interface Reason {
  readonly text: string;
  /** The two moves that it sets side by side. */
  readonly figures?: Contrast;
  /** The Playbook's rule whose title is in the text. */
  readonly rule?: Pick<Rule, "id" | "title">;
}

const MOST_WORDS = 35;

/** Why the best choice beats another. */
export function reasonAgainst(coach: Coach, contrast: Contrast): Reason {
  const { position, better, worse } = contrast;
  if (isCloseCall(coach.rank(position), better, worse))
    return { text: closeCall(contrast), figures: contrast };
  const texts = wordingsOf(coach, contrast);
  const followed = ruleFor(position, better);
  const rule = followed ?? exception(contrast);
  const opening = rule && `${followed ? "Rule:" : "An exception to"} “${rule.title}”.`;
  // A title gives way before the aim does.
  const titled = texts
    .slice(0, 2)
    .map((text) => sentences(opening, text))
    .find(fits);
  return rule && titled
    ? { text: titled, figures: contrast, rule: { id: rule.id, title: rule.title } }
    : { text: texts.find(fits) ?? texts.at(-1)!, figures: contrast };
}

/** Why a best choice is best: against one that is nearly as good, or else one that would tempt a player. */
export function reasonFor(coach: Coach, position: Position, better: Choice): Reason {
  const options = coach.rank(position);
  const rivals = options.filter((option) => !isSameChoice(option, better));
  const [next] = rivals;
  if (!next) return { text: `${capital(phraseOf(position, better))} is the only move left.` };
  const isClose = isCloseCall(options, better, next);
  const among = (choice?: Choice): Option | undefined =>
    choice && rivals.find((rival) => isSameChoice(rival, choice));
  const tempting = (): Option | undefined =>
    among(madeHand(position, options)) ??
    among(byTheBook(position).choice) ??
    among(newcomer(position)) ??
    // The same hold but for a die would not show what this one is for.
    rivals.find((rival) => !overlap(better, rival));
  return reasonAgainst(coach, { position, better, worse: isClose ? next : (tempting() ?? next) });
}

function isCloseCall(options: readonly Option[], better: Choice, worse: Choice): boolean {
  return costOf(options, worse)! - costOf(options, better)! <= NEAR_BEST;
}

/** In full, then in brief, then without the aim. Each tells all that is given up. */
function wordingsOf(coach: Coach, contrast: Contrast): string[] {
  const comparison = compare(coach, contrast.position, contrast.better, contrast.worse);
  const [aim, trade] = [aimOf(comparison), tradeOf(comparison)];
  return [
    sentencesFor(contrast, aim, trade, "full"),
    sentencesFor(contrast, aim, trade, "brief"),
    sentencesFor(contrast, undefined, trade, "brief"),
  ];
}

/** The rule that gives the worse move, unless its title would describe the better one too. */
function exception({ position, better, worse }: Contrast): Rule | undefined {
  const rule = ruleFor(position, worse);
  const fitsBoth =
    "category" in better && "category" in worse
      ? ruleFor({ ...position, used: [...position.used, worse.category] }, better) === rule
      : overlap(better, worse);
  return fitsBoth ? undefined : rule;
}

function fits(text: string): boolean {
  return text.split(/\s/).length <= MOST_WORDS;
}

/** Whether both are holds, and one has all the dice of the other. */
function overlap(a: Choice, b: Choice): boolean {
  if (!("hold" in a && "hold" in b)) return false;
  const shared = diceToHold(a.hold, b.hold).filter(Boolean).length;
  return shared > 0 && shared === Math.min(a.hold.length, b.hold.length);
}

/** The best paid combination that the dice already make. Whoever passes it up is owed a reason. */
function madeHand({ dice }: Position, options: readonly Option[]): Choice | undefined {
  return options
    .flatMap((option) => ("category" in option && fixedPoints(option.category) ? option : []))
    .filter(({ category }) => pointsFor(dice, category) > 0)
    .sort((a, b) => pointsFor(dice, b.category) - pointsFor(dice, a.category))[0];
}
