import {
  byTheBook,
  diceToHold,
  gradeOf,
  type Choice,
  type Coach,
  type Option,
  type Position,
} from "@poker-dice/coach";
import {
  compare,
  decidingFact,
  NEAR_BEST,
  newcomer,
  nearBonus,
  type Fact,
} from "@poker-dice/coach/teaching";
import { fixedPoints, pointsFor } from "../base/categories.js";
import { sentences } from "../base/words.js";
import type { Contrast } from "../model/command.js";
import type { Coaching } from "../model/state.js";
import { capital, costOf, isSameChoice, phraseOf, ruleFor } from "./choices.js";
import { bonusSentence, sentenceFor } from "./sentence.js";

// A reason is a rule's title, if the rule gives the move, and one fact: 35 words and two figures at most.

type Reason = Pick<Coaching, "text" | "figures">;

/** Why the best choice beats one that was made. */
export function reasonAgainst(coach: Coach, contrast: Contrast): Reason {
  const { position, worse } = contrast;
  const isClose = costOf(coach.rank(position), worse)! <= NEAR_BEST;
  return reason(coach, contrast, isClose ? CLOSE : (ruleLead(contrast) ?? exception(contrast)));
}

/** Why a best choice is best: against what would tempt a player, or else a good move of another sort. */
export function reasonFor(coach: Coach, position: Position, better: Choice): Reason {
  const options = coach.rank(position);
  const ours = costOf(options, better)!;
  const gap = ({ expected }: Option): number => options[0]!.expected - expected - ours;
  const rivals = options.filter((option) => gradeOf(gap(option)) !== "best");
  // What is nearly as good, or the same hold but for a die, would not show what this choice is for.
  const clear = rivals.filter((rival) => gap(rival) > NEAR_BEST);
  const among = (all: Option[], choice?: Choice): Option | undefined =>
    choice && all.find((rival) => isSameChoice(rival, choice));
  const worse =
    among(rivals, madeHand(position, options)) ??
    among(clear, byTheBook(position).choice) ??
    among(clear, newcomer(position)) ??
    clear.find((rival) => !overlap(better, rival)) ??
    rivals[0];
  if (!worse) {
    const why = options.length > 1 ? "as good as any other move" : "the only move left";
    return { text: `${capital(phraseOf(position, better))} is ${why}.` };
  }
  const contrast = { position, better, worse };
  const lead = ruleLead(contrast) ?? (gap(worse) <= NEAR_BEST ? CLOSE : exception(contrast));
  return reason(coach, contrast, lead);
}

const MOST_WORDS = 35;
const CLOSE = "A close call.";
/** These speak of the bonus already, or point to the figures. */
const SAID_ALONE: readonly Fact["kind"][] = ["pace", "three-each", "several"];

function reason(coach: Coach, contrast: Contrast, lead: string | undefined): Reason {
  const comparison = compare(coach, contrast.position, contrast.better, contrast.worse);
  const fact = decidingFact(comparison);
  const near = SAID_ALONE.includes(fact.kind) ? undefined : nearBonus(comparison);
  const cause = sentenceFor(fact, contrast);
  // The fact always fits. What goes with it gives way, the word on the bonus first.
  const texts = [sentences(lead, cause, near && bonusSentence(near)), sentences(lead, cause)];
  return { text: texts.find(fits) ?? cause, figures: contrast };
}

function fits(text: string): boolean {
  return text.split(" ").length <= MOST_WORDS;
}

function ruleLead({ position, better }: Contrast): string | undefined {
  const rule = ruleFor(position, better);
  return rule && `Rule: “${rule.title}”.`;
}

function exception({ position, worse }: Contrast): string | undefined {
  const rule = ruleFor(position, worse);
  return rule && `An exception to “${rule.title}”.`;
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
