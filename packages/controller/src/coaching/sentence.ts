import { faceOf, type Aim, type Effect, type Goal, type Trade } from "@poker-dice/coach/teaching";
import { categoryLabel, PokerDice } from "@poker-dice/core";
import { fixedPoints } from "../base/categories.js";
import { listed, percent } from "../base/words.js";
import type { Contrast } from "../model/command.js";
import { capital, diceLabel, phraseOf } from "./choices.js";

const NUMBERS = ["no", "one", "two", "three", "four", "five"];

/** In the order of a sentence. @param saved What to call the other move's category. */
function gainWords(saved: string): Partial<Record<Effect, string>> {
  return {
    "leaves-open": `saves ${saved}`,
    "often-leaves-open": `often saves ${saved}`,
    "keeps-bonus": "keeps the bonus in reach",
    "helps-bonus": "is better for the bonus",
  };
}

const LOSSES: Partial<Record<Effect, string>> = {
  "risks-bonus": "risks a sure bonus",
  "hurts-bonus": "is worse for the bonus",
  "loses-bonus": "loses its chance of the bonus",
};

export function closeCall({ position, better, worse }: Contrast): string {
  return `A close call: ${phraseOf(position, better)} or ${phraseOf(position, worse)}. Either is fine.`;
}

/** What the better move is for, then what it gains and what it gives up. */
export function sentencesFor(
  contrast: Contrast,
  aim: Aim | undefined,
  trade: Trade,
  length: "full" | "brief",
): string {
  const { position, better, worse } = contrast;
  const { now, later, effects, enough, hasBonus } = trade;
  const aims = aim ? [aimWords(aim)] : [];
  if (enough) aims.push("hold" in better ? holdsForBonus(enough) : "earns the bonus");
  const saved = "category" in worse && length === "full" ? categoryLabel(worse.category) : "it";
  const allGains = gainWords(saved);
  const told = effects.filter((effect) => effect in allGains);
  // In brief, a gain is named only to say what repays this round.
  if (length === "brief") told.splice(now > 0 ? 0 : 1);
  const gains = Object.entries(allGains).flatMap(([effect, words]) =>
    told.includes(effect as Effect) ? words : [],
  );
  const losses = effects.flatMap((effect) => LOSSES[effect] ?? []);
  const isLast = position.used.length === PokerDice.NUM_ROUNDS - 1;
  const when = isLast ? "in the bonus" : hasBonus ? "later, bonus included" : "later";
  if (later < 0) losses.push(`gives up ${-later} ${when}`);

  const rolls = "hold" in better || "hold" in worse;
  const thisRound =
    now === 0
      ? `${rolls ? "about " : ""}the same now as`
      : `${Math.abs(now)} ${now > 0 ? "more" : "less"} now than`;
  const link = now <= 0 ? "but " : gains.length > 1 ? "" : "and ";
  const gained = [listed(gains), later > 0 && `${later} more ${when}`].filter(Boolean).join(": ");
  return [
    capital(phraseOf(position, better)),
    aims.length > 0 ? ` ${listed(aims)}. It` : "",
    ` ${rolls ? "averages" : "scores"} ${thisRound} ${phraseOf(position, worse)}`,
    gained && `, ${link}${gained}`,
    losses.length > 0 ? `, though it ${listed(losses)}.` : ".",
  ].join("");
}

function aimWords(aim: Aim): string {
  switch (aim.kind) {
    case "try":
      if (aim.rival) return `${tries(aim)} rather than ${rivalLabel(aim.rival)}`;
      return aim.fallback
        ? `${tries(aim)}, and mostly scores in ${categoryLabel(aim.fallback)}`
        : tries(aim);
    case "likelier":
      return `makes ${goalLabel(aim.goal)} more often (${percent(aim.chance)} against ${percent(aim.against)})`;
    case "free-try":
      return `is a free try for ${odds(aim)}`;
    case "sure":
      return `is sure, and beats a try for ${odds(aim)}`;
    case "open-face":
      return `plays for ${categoryLabel(aim.open)} (${categoryLabel(aim.used)} is used)`;
    case "higher-face":
      return `plays for ${categoryLabel(aim.open)} rather than ${categoryLabel(aim.lower)}`;
    case "spare-dice":
      return `gives the spare ${diceLabel(aim.spare)} another roll`;
  }
}

type Odds = { readonly goal: Goal; readonly chance: number };

function tries(aim: Odds): string {
  return isSure(aim.chance) ? `is sure of ${goalLabel(aim.goal)}` : `tries for ${odds(aim)}`;
}

function holdsForBonus(chance: number): string {
  return isSure(chance)
    ? "is enough for the bonus"
    : `may roll enough for the bonus (${percent(chance)})`;
}

function isSure(chance: number): boolean {
  return percent(chance) === "100%";
}

function odds({ goal, chance }: Odds): string {
  return `${goalLabel(goal)} (${percent(chance)})`;
}

function rivalLabel({ category }: Goal): string {
  return faceOf(category) > 0 ? `more ${faceOf(category)}s` : categoryLabel(category);
}

/** "Full House", "three or more 6s", "22 or more in Chance". */
function goalLabel({ category, atLeast }: Goal): string {
  const face = faceOf(category);
  if (face === 0)
    return `${fixedPoints(category) === undefined ? `${atLeast} or more in ` : ""}${categoryLabel(category)}`;
  const count = atLeast / face;
  return `${NUMBERS[count]}${count < PokerDice.NUM_DICE ? " or more" : ""} ${face}s`;
}
