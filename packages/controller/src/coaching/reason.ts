import { byTheBook, type Choice, type Coach, type Option, type Position } from "@poker-dice/coach";
import { NEAR_BEST, newcomer, outlookOf, soundRule } from "@poker-dice/coach/teaching";
import { categoryLabel } from "@poker-dice/core";
import { faceOf, fixedPoints, pointsFor } from "../base/categories.js";
import { sentences } from "../base/words.js";
import type { Contrast } from "../model/command.js";
import type { Coaching } from "../model/state.js";
import { bonusInSight, shortOfBonus } from "./bonus.js";
import { isSureOf, PRESENT, prizeAbove, withChance, type Tense } from "./case.js";
import { causeIn } from "./cause.js";
import { capital, costOf, isSameChoice, phraseOf, ruleOf } from "./choices.js";

// A reason names the rule, and applies it to these dice: 35 words and two figures at most.

type Reason = Pick<Coaching, "text" | "figures">;

/** Choices that differ by less are as good as each other. */
const TIE = 0.05;

/** Why one choice beats another. */
export function reasonAgainst(coach: Coach, contrast: Contrast, t: Tense = PRESENT): Reason {
  const { position, better, worse } = contrast;
  const options = coach.rank(position);
  const sound = soundRule(position, options);
  const isBroken = costOf(options, worse)! > NEAR_BEST;
  // A broken rule is shown by its own move, which may fall a shade short of the best.
  const shown = sound && isBroken ? sound.choice : better;
  const book = byTheBook(position);
  const lead =
    sound && isBroken
      ? nameRule(sound.rule, costOf(options, shown)! > costOf(options, better)! + TIE)
      : !isBroken
        ? "A close call."
        : isSameChoice(book.choice, worse)
          ? `An exception to “${ruleOf(book.rule)!.title}”.`
          : FINER;
  return {
    text: `${lead} ${causeIn(coach, { position, better: shown, worse }, t)}`,
    figures: contrast,
  };
}

/** Why a good choice is good: against what would tempt a player, if anything would. */
export function reasonFor(
  coach: Coach,
  position: Position,
  choice: Choice,
  t: Tense = PRESENT,
): Reason {
  const options = coach.rank(position);
  const cost = costOf(options, choice)!;
  const rest = options.filter(({ expected }) => options[0]!.expected - expected > cost + TIE);
  const book = byTheBook(position);
  const tempting = [madeHand(position, options), book.choice, newcomer(position)]
    .map((each) => rest.find((option) => each && isSameChoice(option, each)))
    .find(Boolean);
  const scores = rest.find(
    (each) => "category" in each && pointsFor(position.dice, each.category) > 0,
  );
  const worse = tempting ?? ("category" in choice ? scores : undefined) ?? rest[0];
  const figures = worse && { position, better: choice, worse };
  const isRule = isSameChoice(book.choice, choice);
  if (figures && tempting && !isRule && costOf(options, book.choice)! > NEAR_BEST)
    return reasonAgainst(coach, figures, t);

  const lead = isRule ? nameRule(book.rule) : FINER;
  if (figures && (tempting || "category" in choice))
    return { text: `${lead} ${causeIn(coach, figures, t)}`, figures };
  if ("hold" in choice) return { text: sentences(lead, aim(coach, position, choice, t)), figures };
  const label = categoryLabel(choice.category);
  return {
    text: `${label} ${t("is", "was")} ${options.length > 1 ? "as good as any other move" : "the last open category"}.`,
  };
}

const FINER = "A finer point.";

function nameRule(id: string, fallsShort = false): string {
  return `Rule${fallsShort ? " (near best)" : ""}: “${ruleOf(id)!.title}”.`;
}

/** The best paid combination that the dice already make. Whoever passes it up is owed a reason. */
function madeHand({ dice }: Position, options: readonly Option[]): Choice | undefined {
  return options
    .flatMap((option) => ("category" in option && fixedPoints(option.category) ? option : []))
    .filter(({ category }) => pointsFor(dice, category) > 0)
    .sort((a, b) => pointsFor(dice, b.category) - pointsFor(dice, a.category))[0];
}

/** What a hold is after: the two categories that bring it most. */
function aim(coach: Coach, position: Position, hold: Choice, t: Tense): string {
  const { ends, bonus } = outlookOf(coach, position, hold);
  const [holding, is] = [capital(phraseOf(position, hold)), t("is", "was")];
  const [sure] = ends
    .filter(({ category }) => isSureOf(hold, category))
    .sort((a, b) => b.points - a.points);
  const prize = sure && prizeAbove(ends, sure.points);
  if (sure && prize)
    return sentences(
      `${holding} ${is} sure of ${categoryLabel(sure.category)}, with a free try for ${withChance(prize)}.`,
      bonusInSight(position, hold),
    );
  const aims = ends
    .toSorted((a, b) => b.chance * b.points - a.chance * a.points)
    .slice(0, 2)
    .sort((a, b) => b.chance - a.chance);
  const forBonus =
    bonus > NEAR_BEST &&
    shortOfBonus(position) > 0 &&
    aims.find(({ category }) => faceOf(category) > 0);
  return sentences(
    `${holding} ${t("aims", "aimed")} at ${aims.map(withChance).join(" or ") || "nothing that can still score"}.`,
    bonusInSight(position, hold) ??
      (forBonus && `${categoryLabel(forBonus.category)} counts toward the bonus.`),
  );
}
