import type { Coach } from "@poker-dice/coach";
import { compare, type Cause } from "@poker-dice/coach/teaching";
import { CATEGORIES, categoryLabel, PokerDice, type Category } from "@poker-dice/core";
import { faceOf, fixedPoints } from "../base/categories.js";
import { count, percent, sentences } from "../base/words.js";
import type { Contrast } from "../model/command.js";
import { bonusInSight, earnsBonus, shortOfBonus } from "./bonus.js";
import { greatestGain, inSingle, isSureOf, type Case, type Tense } from "./case.js";
import { capital, phraseOf } from "./choices.js";
import { seenInTheDice } from "./seen.js";

// The coach finds why one choice beats another. This says it, with two figures at most.

type Of<Kind> = Cause & { readonly kind: Kind };

export function causeIn(coach: Coach, contrast: Contrast, t: Tense): string {
  const { position, better, worse } = contrast;
  const facts = compare(coach, position, better, worse);
  const { cause } = facts;
  const [good, bad] = [phraseOf(position, better), phraseOf(position, worse)];
  const it = { ...contrast, facts, good, bad, label: categoryLabel(cause.category), t };
  if ("category" in better && earnsBonus(position, better)) return earned(it, better.category);
  const text =
    seenInTheDice(it) ?? (cause.kind === "bonus" ? bonus(it, cause) : otherCause(it, cause));
  return sentences(
    capital(text),
    !text.includes("bonus") &&
      (bonusInSight(position, better) ??
        (earnsBonus(position, worse) && `The bonus ${t("can", "could")} wait.`)),
  );
}

function earned({ position, worse, facts, bad, t }: Case, single: Category): string {
  return sentences(
    `${categoryLabel(single)} ${t("earns", "earned")} the bonus: the Singles ${t("are", "were")} only ${shortOfBonus(position)} short.`,
    "category" in worse && facts.now < 0 && `${capital(bad)} can wait.`,
  );
}

function otherCause(it: Case, cause: Exclude<Cause, Of<"bonus">>): string {
  const { good, label, t, better } = it;
  switch (cause.kind) {
    case "no-other-use": {
      const saved = categoryLabel(cause.saved);
      const face = faceOf(cause.category);
      const isLow = face > 0 && face <= 3;
      const isRare = fixedPoints(cause.category) !== undefined && it.facts.better.now === 0;
      const why = isLow
        ? "never pays much"
        : isRare
          ? "is seldom filled"
          : `${t("has", "had")} little other use`;
      return "hold" in better
        ? `${good} ${t("falls", "fell")} back on ${label}, which ${t("has", "had")} little other use, and ${t("saves", "saved")} ${saved} for later.`
        : `${label} ${why}, so ${it.facts.better.now === 0 ? "a zero there" : "using it"} ${t("is", "was")} cheap, and ${t("saves", "saved")} ${saved} for a better hand.`;
    }
    case "keep-open":
      return keepOpen(it, cause);
    case "odds":
      return odds(it, cause);
    case "last-rounds": {
      if ("category" in it.worse) return odds(it, cause);
      const isLast = it.position.used.length === CATEGORIES.length - 1;
      return `${isLast ? `it ${t("is", "was")} the last round` : `few rounds ${t("are", "were")} left`}: ${odds(it, cause)}`;
    }
    case "points":
      return points(it, cause);
  }
}

function bonus(it: Case, { how, category, short }: Of<"bonus">): string {
  const { better, worse, facts, good, bad, label, t } = it;
  const outweighs =
    "category" in worse && facts.now < 0
      ? ` That ${t("is", "was")} worth more than the quick points in ${bad}.`
      : "";
  if (how === "saves" && "category" in worse) {
    const gain = "hold" in better && greatestGain(it);
    const gained = gain
      ? `still ${t("has", "had")} a try for ${categoryLabel(gain)}`
      : `${t("is", "was")} safer`;
    return `${inSingle(it.position.dice, category)!.text} ${t("would set", "set")} the bonus back. ${capital(good)} ${gained}.`;
  }
  if (how === "saves")
    return `${bad} ${t("risks", "risked")} a poor score in ${label}, which would set the bonus back. ${capital(good)} ${t("is", "was")} safer.`;
  const near = short <= PokerDice.BONUS_THRESHOLD / 2 ? `, only ${short} away` : "";
  const rest = outweighs || ` ${capital(bad)} ${t("does", "did")} less for it.`;
  return "hold" in better
    ? `${good} ${t("has", "had")} better odds in ${label}, and so for the bonus${near}.${rest}`
    : `${inSingle(it.position.dice, category)!.text} ${t("would build", "built")} toward the bonus${near}.${rest}`;
}

function keepOpen(it: Case, { category, fallback }: Of<"keep-open">): string {
  const { worse, facts, good, bad, label, t } = it;
  const keeps = `${capital(good)} ${"hold" in it.better ? t("mostly keeps", "mostly kept") : t("keeps", "kept")} it open.`;
  if ("hold" in worse) {
    const gain = greatestGain(it);
    const aim =
      "hold" in it.better &&
      gain &&
      `${good} ${t("has", "had")} better odds in ${categoryLabel(gain)}. `;
    return `${aim || ""}${capital(bad)} often ${t("spends", "spent")} ${label}, ${fallback ? "a safety net for later" : "which can do better later"}.${aim ? "" : ` ${keeps}`}`;
  }
  if (facts.worse.now === 0)
    return `${bad} ${t("throws", "threw")} away a category that a later round may well fill. ${capital(good)} ${t("costs", "cost")} less.`;
  if (fallback)
    return `${label} is ${category === "chance" ? "the safety net for a bad roll later" : "easy to fill later, and a safety net until then"}. ${keeps}`;
  return fixedPoints(category) === undefined
    ? `${label} ${t("scores", "scored")} only ${facts.worse.now}, and a later hand should do better there. ${keeps}`
    : `${label} pays the same in any round, and there ${t("is", "was")} time to roll it again. ${keeps}`;
}

function odds(it: Case, { category, chance, against }: Of<"odds" | "last-rounds">): string {
  const { better, worse, good, bad, label, t } = it;
  const makes = t("makes", "made");
  if (isSureOf(better, category))
    return `${good} ${t("is", "was")} sure of ${label}; ${bad} ${isSureOf(worse, category) ? `${t("has", "had")} less to gain` : `${t("is", "was")} not`}.`;
  if ("category" in worse)
    return `rolling on ${t("is", "was")} worth more than ${bad}: ${good} ${makes} ${label} ${percent(chance)} of the time.`;
  const kept = (hold: readonly number[]): number =>
    hold.filter((die) => die === faceOf(category)).length;
  if ("hold" in better && kept(better.hold) > 0 && kept(worse.hold) === 0)
    return `${good} ${t("keeps", "kept")} what counts in ${label}; ${bad} ${t("throws", "threw")} it back.`;
  if ("category" in better || chance > 0.999)
    return `${good} ${t("is", "was")} ${"hold" in better ? `sure of ${label}` : "already made"}; ${bad} ${against > 0 ? `${t("ends", "ended")} there only ${percent(against)} of the time` : `${t("gives", "gave")} it up`}.`;
  const [ours, theirs] = [percent(chance), percent(against)];
  if (ours === theirs) return `${good} ${makes} ${label} a little more often than ${bad}.`;
  return `${good} ${makes} ${label} ${ours} of the time; ${bad}${against > 0 ? `, ${theirs}` : ` ${t("gives", "gave")} up on it`}.`;
}

function points(it: Case, { points, against }: Of<"points">): string {
  const { better, worse, good, bad, label, t } = it;
  const [ours, theirs] = [Math.round(points), Math.round(against)];
  if ("category" in better && "category" in worse && against === 0)
    return `${good} ${t("scores", "scored")} ${ours}, so there ${t("is", "was")} no need for ${bad}.`;
  if ("category" in better)
    return "category" in worse
      ? `${good} ${t("scores", "scored")} ${count(ours - theirs, "point")} more than ${bad}, too many to pass up.`
      : `${good} ${t("is", "was")} a sure ${ours}; ${bad} ${t("gambles", "gambled")} that for ${theirs < ours ? `about ${theirs}` : "nothing better"}.`;
  if ("category" in worse)
    return `a roll ${t("is", "was")} left to improve on ${bad}: ${good} ${t("averages", "averaged")} ${ours > theirs ? `${ours} against ${theirs}` : "a little more"}, helped by ${label}.`;
  return `${good} ${t("gets", "got")} more out of ${label} than ${bad}${ours > theirs ? `: about ${ours} this round, against ${theirs}` : ""}.`;
}
