import { diceToHold, type Choice, type Coach, type Decision } from "@poker-dice/coach";
import { categoryLabel, type Category } from "@poker-dice/core";
import { faceOf, fixedPoints } from "../base/categories.js";
import { percent, sentences } from "../base/words.js";
import { bonusRemark, headsFor, isBonusOpen, outlookOf, type Outlook } from "./outlook.js";

// Why one choice beats another. Its lead is points this round plus points to come; the sentence gives
// both, and then what the greater part comes from.

export type Judged = Pick<Decision, "position" | "played" | "best" | "lost">;

interface Case extends Judged {
  readonly ours: Outlook;
  readonly theirs: Outlook;
  /** The best choice's lead in this round, and after it. */
  readonly now: number;
  readonly later: number;
  readonly worth: (category: Category) => number;
}

/** A difference under this does not show at one decimal. */
const TINY = 0.05;

export function explain(coach: Coach, decision: Judged): string {
  const { position, played, best } = decision;
  const [ours, theirs] = [outlookOf(coach, position, played), outlookOf(coach, position, best)];
  const worth = (category: Category): number => coach.worth(position, category);
  const facts = {
    ...decision,
    ours,
    theirs,
    worth,
    now: theirs.now - ours.now,
    later: theirs.later - ours.later,
  };
  if ("category" in played)
    return "category" in best
      ? wrongCategory(facts, played.category, best.category)
      : tooSoon(facts, played.category);
  return "category" in best ? rolledOn(facts, best.category) : wrongDice(facts);
}

function wrongCategory(
  { position, ours, theirs, now, later, worth }: Case,
  played: Category,
  best: Category,
): string {
  const [mine, better] = [categoryLabel(played), categoryLabel(best)];
  const kept = `${mine} is worth ${one(worth(played))} to keep open, and ${better} ${one(worth(best))}`;
  if (ours.now === 0 && theirs.now === 0)
    return `Both score zero, and ${better} is cheaper to give up: ${kept}.`;
  if (later < TINY || now > later)
    return `${better} scores ${takings(theirs)} and ${mine} ${takings(ours)}: ${now} more now, ${later < -TINY ? `for only ${one(-later)} less` : later < TINY ? "and as much" : `and ${one(later)} more`} to come.`;

  // What the two categories' worth does not account for is the bonus.
  const byWorth = worth(played) - worth(best);
  const bonus = later > 2 * byWorth && bonusRemark(position, best);
  if (theirs.now === 0)
    return `Take a zero in ${better}, and save ${mine} for more than ${ours.now}: ${kept}.`;
  const opening =
    now === 0
      ? `Both score ${ours.now}, but ${better}`
      : now < 0
        ? `${mine} scores ${-now} more now, but ${better}`
        : `${better} scores ${now} more now, and`;
  return `${opening} leaves ${one(later)} more to come: ${bonus ? `it ${bonus}${theirs.now > theirs.points ? "" : ", towards the bonus"}` : kept}.`;
}

function tooSoon(facts: Case, played: Category): string {
  const { position, best, ours, theirs, now, later } = facts;
  const forBonus =
    later > now &&
    isBonusOpen(position) &&
    theirs.ends.slice(0, 1).some(({ category }) => faceOf(category) > 0);
  return sentences(
    `${categoryLabel(played)} scores ${takings(ours)}${later > now ? ` now, and ${keeping(facts, played)}` : ""}.`,
    `${holding(best)} averages ${one(theirs.now)} this round${later < TINY ? "" : `${now < 0 ? ", but" : " and"} leaves ${one(later)} more to come`}:`,
    `it ${forBonus ? "helps the bonus, and " : ""}heads for ${headsFor(theirs, 2)}.`,
  );
}

function rolledOn({ position, played, ours, theirs, now, later }: Case, best: Category): string {
  const bonus = bonusRemark(position, best);
  return sentences(
    `${categoryLabel(best)} is a sure ${theirs.points}${bonus ? `, and ${bonus}` : ""}.`,
    `${holding(played)} averages ${one(ours.now)} this round${later < TINY ? "" : `${now < 0 ? ", but" : " and"} leaves ${one(later)} less to come`}:`,
    `it heads for ${headsFor(ours, 2)}${ours.zero >= 0.05 ? `, and risks a zero (${percent(ours.zero)})` : ""}.`,
  );
}

function wrongDice(facts: Case): string {
  const { played, best, ours, theirs, now, later } = facts;
  const extra = "hold" in played && "hold" in best ? extraDice(played.hold, best.hold) : [];
  const lead =
    later > now ? `, ${now < -TINY ? "but" : "and"} leaves ${one(later)} more to come` : "";
  return sentences(
    extra.length > 0 && `Keeping the ${extra.join(" and ")} leaves fewer dice to roll.`,
    `${holding(best)} averages ${one(theirs.now)} this round, against ${one(ours.now)}${lead}: ${whyBetterHold(facts)}.`,
  );
}

function whyBetterHold(facts: Case): string {
  const { position, played, ours, theirs, now, later, worth } = facts;
  const edge = (category: Category): number => yieldOf(theirs, category) - yieldOf(ours, category);
  const pivot = mostOf(theirs, edge);
  if (now >= later && pivot) {
    // A sure Small Straight is half the story, if it may still grow into a Large.
    const second = mostOf(theirs, (category) =>
      category === pivot ? 0 : edge(category) - edge(pivot) / 2,
    );
    return `it ${[pivot, ...(second ? [second] : [])].map((each) => compare(theirs, ours, each)).join(", and ")}`;
  }

  const spent = mostOf(
    ours,
    (category) => (endIn(ours, category).chance - endIn(theirs, category).chance) * worth(category),
  );
  const single = mostOf(theirs, (category) => (faceOf(category) > 0 ? edge(category) : 0));
  const byWorth = spentBy(ours, worth) - spentBy(theirs, worth);
  if (single && isBonusOpen(position) && (later > 2 * byWorth || !spent))
    return `it helps the bonus, as it ${compare(theirs, ours, single)}`;
  const mine = holding(played).toLowerCase();
  if (!spent) return `it heads for ${headsFor(theirs, 2)}, and ${mine} for ${headsFor(ours, 2)}`;
  return `${mine} uses up ${categoryLabel(spent)} ${percent(endIn(ours, spent).chance)} of the time, and ${categoryLabel(spent)} ${keeping(facts, spent)}`;
}

/** The dice that one hold keeps beyond all of another's, if that is all the difference. */
function extraDice(hold: readonly number[], smaller: readonly number[]): number[] {
  const shared = diceToHold(hold, smaller);
  const extra = hold.filter((_, at) => !shared[at]);
  return smaller.length > 0 && extra.length === hold.length - smaller.length && extra.length <= 2
    ? extra
    : [];
}

/** A category can be worth more than it pays, because it lets later rounds aim higher. */
function keeping({ worth }: Case, category: Category): string {
  const isFallback = worth(category) > (fixedPoints(category) ?? Infinity);
  return `is worth ${one(worth(category))} to keep open${isFallback ? " as a fallback" : ""}`;
}

/** How two holds differ in one category: in how often they end there, or else in what they take. */
function compare(better: Outlook, worse: Outlook, category: Category): string {
  const [a, b] = [endIn(better, category), endIn(worse, category)];
  const label = categoryLabel(category);
  if (b.chance === 0 || a.chance / b.chance >= a.points / b.points)
    return `scores ${label} ${percent(a.chance)} of the time (${b.chance > 0 ? `against ${percent(b.chance)}` : "the other hold never"})`;
  return `takes about ${one(a.points)} in ${label} (against ${one(b.points)})`;
}

/** The category of an outlook for which `measure` is greatest, if that is anything. */
function mostOf({ ends }: Outlook, measure: (category: Category) => number): Category | undefined {
  return ends
    .map(({ category }) => category)
    .filter((category) => measure(category) > 1e-6)
    .sort((a, b) => measure(b) - measure(a))[0];
}

function endIn({ ends }: Outlook, category: Category): { chance: number; points: number } {
  return ends.find((end) => end.category === category) ?? { chance: 0, points: 0 };
}

function yieldOf(outlook: Outlook, category: Category): number {
  const { chance, points } = endIn(outlook, category);
  return chance * points;
}

function spentBy({ ends }: Outlook, worth: Case["worth"]): number {
  return ends.reduce((sum, { category, chance }) => sum + chance * worth(category), 0);
}

function takings({ points, now }: Outlook): string {
  return now > points ? `${points} with the bonus of ${now - points}` : `${points}`;
}

function holding(choice: Choice): string {
  return "hold" in choice && choice.hold.length > 0
    ? `Holding ${choice.hold.join(" ")}`
    : "Rolling all five";
}

function one(points: number): string {
  return points.toFixed(1);
}
