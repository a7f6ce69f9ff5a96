import { CATEGORIES, PokerDice, SINGLES, type Category } from "@poker-dice/core";
import { planFor, type Coach } from "./coach.js";
import { findOption } from "./decision.js";
import type { Choice, Position } from "./position.js";
import { prospectsOf, type Ending, type Prospect } from "./round-plan.js";

/** Expected points in three parts. */
export interface Parts {
  /** Scored in a category this round. */
  readonly now: number;
  /** What the bonus adds, now or later: the points to come, less those of a game without it. */
  readonly bonus: number;
  /** From the later rounds, in a game without the bonus. */
  readonly later: number;
}

/** Where a choice leads under perfect play. Its parts add up to `expected`. */
export interface Outlook extends Parts {
  readonly expected: number;
  /** How the round may end with points, likeliest first. */
  readonly ends: readonly Prospect[];
  /** The chance that it ends with none. */
  readonly zero: number;
}

/** What most of one choice's lead over another comes from. */
export type Cause = { readonly category: Category } & (
  | {
      /**
       * The better choice `earns` the bonus in this Single, `builds` towards it there, or `saves`
       * the Single from a poor score. `short` is what the Singles lack before the choice.
       */
      readonly kind: "bonus";
      readonly how: "earns" | "builds" | "saves";
      readonly short: number;
    }
  | {
      /** The better choice spends this category, which has little other use, and keeps `saved`. */
      readonly kind: "no-other-use";
      readonly saved: Category;
    }
  | {
      /**
       * The worse choice spends this category, which would add `worth` to the later rounds. A
       * `fallback` is one that catches a later miss.
       */
      readonly kind: "keep-open";
      readonly worth: number;
      readonly fallback: boolean;
    }
  | {
      /**
       * The better choice scores in this category with this chance, `against` the worse one's. It is
       * `last-rounds` when so few are left that there may be no other try.
       */
      readonly kind: "odds" | "last-rounds";
      readonly chance: number;
      readonly against: number;
    }
  | {
      /** The better choice, mostly by this category, averages more points this round. */
      readonly kind: "points";
      readonly points: number;
      readonly against: number;
    }
);

/** Why one choice beats another. The parts are its lead in each, and add up to `cost`. */
export interface Comparison extends Parts {
  readonly cost: number;
  readonly better: Outlook;
  readonly worse: Outlook;
  readonly cause: Cause;
}

/** With this many rounds left, this one included, the game is in its last rounds. */
const LAST_ROUNDS = 3;
/** A category that adds less than this to the later rounds has little other use. */
const LITTLE = 10;
/** A lead in the bonus under this is never the cause unless it is the greatest part. */
const NOTABLE = 1;
const FALLBACKS: readonly Category[] = ["chance", "small-straight", "three-of-a-kind"];

/** An outlook, with an ending for every category. */
type Side = Outlook & { readonly endings: readonly Ending[] };

/** @throws RangeError if the position is impossible, or the choice is illegal in it. */
export function outlookOf(coach: Coach, position: Position, choice: Choice): Outlook {
  return sideOf(coach, position, choice);
}

/** @throws RangeError if the position is impossible, or either choice is illegal in it. */
export function compare(
  coach: Coach,
  position: Position,
  betterChoice: Choice,
  worseChoice: Choice,
): Comparison {
  const better = sideOf(coach, position, betterChoice);
  const worse = sideOf(coach, position, worseChoice);
  const lead = {
    cost: better.expected - worse.expected,
    now: better.now - worse.now,
    bonus: better.bonus - worse.bonus,
    later: better.later - worse.later,
  };
  const { cost, now, bonus, later } = lead;
  const rival = Math.max(now, later);
  const earns = "category" in betterChoice && earnsBonus(position, betterChoice.category, better);
  // Also where it is not the greatest part, but a large one without which the choices would swap.
  const forBonus =
    bonus > Math.max(0, rival) ||
    (bonus >= NOTABLE && (earns || bonus > Math.max(cost, rival / 2)));
  const cause =
    (forBonus && bonusCause(position, better, worse, earns)) ||
    (later > now && laterCause(better, worse)) ||
    nowCause(position, better, worse, "hold" in betterChoice && "hold" in worseChoice);
  return { ...lead, better, worse, cause };
}

function sideOf(coach: Coach, position: Position, choice: Choice): Side {
  const { dice, rollsLeft } = position;
  const plan = planFor(coach, position);
  const option = findOption(plan.rank(dice, rollsLeft), choice);
  if (!option) throw new RangeError(`${JSON.stringify(choice)} is not a legal choice here.`);
  const endings = plan.endings(dice, rollsLeft, choice);
  const sum = (of: (ending: Ending) => number): number =>
    endings.reduce((total, ending) => total + of(ending), 0);
  const now = sum(({ points }) => points);
  const later = sum(({ spent, later }) => spent * later);
  return {
    expected: option.expected,
    now,
    bonus: option.expected - now - later,
    later,
    ends: prospectsOf(endings),
    zero: sum(({ spent, scored }) => spent - scored),
    endings,
  };
}

function earnsBonus({ singles }: Position, category: Category, { now }: Outlook): boolean {
  const goal = PokerDice.BONUS_THRESHOLD;
  return isSingle(category) && singles < goal && singles + now >= goal;
}

function bonusCause(position: Position, better: Side, worse: Side, earns: boolean): Cause | false {
  const short = PokerDice.BONUS_THRESHOLD - position.singles;
  // Three of each face make the bonus, so a Single is set against three.
  const surplus = ({ category, points, spent }: Ending): number =>
    points - 3 * faceOf(category) * spent;
  const built = greatest(better, worse, (a, b) => (isSingle(a.category) ? a.points - b.points : 0));
  const saved = greatest(better, worse, (a, b) =>
    isSingle(a.category) && b.spent > a.spent ? surplus(a) - surplus(b) : 0,
  );
  if (earns) return { kind: "bonus", how: "earns", category: built.a.category, short };
  const builds =
    built.by > 0 && (saved.by <= 0 || surplus(built.a) >= 0 || built.by > 2 * saved.by);
  const { a, by } = builds ? built : saved;
  return by > 0 && { kind: "bonus", how: builds ? "builds" : "saves", category: a.category, short };
}

function laterCause(better: Side, worse: Side): Cause | false {
  const kept = greatest(better, worse, (a, b) => (b.spent - a.spent) * a.worth);
  const spent = greatest(better, worse, (a, b) => a.spent - b.spent);
  if (kept.by <= 0) return false;
  const { category, worth } = kept.a;
  return spent.by > 0.5 && spent.a.worth < Math.min(LITTLE, worth)
    ? { kind: "no-other-use", category: spent.a.category, saved: category }
    : { kind: "keep-open", category, worth, fallback: FALLBACKS.includes(category) };
}

function nowCause({ used }: Position, better: Side, worse: Side, bothRoll: boolean): Cause {
  // Where nothing scores, the category is the one that the better choice gives up.
  const { a, b } = greatest(better, worse, (a, b) => a.points - b.points + a.spent / 1e6);
  const { category } = a;
  // Scoring there more often, as against scoring more when it does. Any hand fits Chance.
  const byOdds =
    category !== "chance" &&
    a.scored > b.scored &&
    (a.scored / b.scored) ** 2 >= a.points / b.points;
  if (!byOdds || (!bothRoll && (a.scored > 0.999 || isSingle(category))))
    return { kind: "points", category, points: better.now, against: worse.now };
  const kind = CATEGORIES.length - used.length <= LAST_ROUNDS ? "last-rounds" : "odds";
  return { kind, category, chance: a.scored, against: b.scored };
}

/** The two endings in the category for which `measure` is greatest, and that measure. */
function greatest(
  better: Side,
  worse: Side,
  measure: (a: Ending, b: Ending) => number,
): { a: Ending; b: Ending; by: number } {
  return better.endings
    .map((a, at) => ({ a, b: worse.endings[at]!, by: measure(a, worse.endings[at]!) }))
    .reduce((most, each) => (each.by > most.by ? each : most));
}

function faceOf(category: Category): number {
  return SINGLES.findIndex((single) => single === category) + 1;
}

function isSingle(category: Category): boolean {
  return faceOf(category) > 0;
}
