import { CATEGORIES, PokerDice, type Category } from "@poker-dice/core";
import { handChances, HOLDS, holdsWithin, indexOf } from "./holds.js";
import type { Choice, Option } from "./position.js";
import type { Payout } from "./rules.js";
import { stateIndex, valueOfScoring } from "./states.js";
import { Worksheet } from "./worksheet.js";

/** One way a round may end under perfect play. */
export interface Prospect {
  readonly category: Category;
  /** The chance of scoring more than zero there. */
  readonly chance: number;
  /** The mean of those points. */
  readonly points: number;
}

/** A final hand, and where it is scored. */
export interface Ending {
  /** Its index among the holds. */
  readonly hand: number;
  readonly chance: number;
  readonly category: Category;
  readonly points: number;
  /** Those points, and all that are still to come. */
  readonly value: number;
  /** The points of the later rounds, in a game without the bonus. */
  readonly later: number;
}

/** The categories that get points, likeliest first. */
export function prospectsOf(endings: readonly Ending[]): Prospect[] {
  return CATEGORIES.flatMap((category) => {
    const scored = endings.filter((ending) => ending.category === category && ending.points > 0);
    const chance = meanOf(scored, () => 1);
    const points = meanOf(scored, ({ points }) => points) / chance;
    return chance > 0 ? { category, chance, points } : [];
  }).sort((a, b) => b.chance - a.chance);
}

export function meanOf(endings: readonly Ending[], measure: (ending: Ending) => number): number {
  return endings.reduce((sum, ending) => sum + ending.chance * measure(ending), 0);
}

/** Values closer than this differ only by rounding in the arithmetic. */
export const SAME = 1e-9;

/** Perfect play for one round: the one begun last with `start`. */
export class RoundPlan {
  readonly #solution: Float64Array;
  readonly #payouts: readonly Payout[];
  readonly #sheet: Worksheet;
  #used = -1;
  #singles = 0;
  #open: number[] = [];
  /** By rolls left, then by hold. */
  readonly #holdValues: number[][] = [];

  constructor(solution: Float64Array, payouts: readonly Payout[]) {
    this.#solution = solution;
    this.#payouts = payouts;
    this.#sheet = new Worksheet(solution, payouts, 1);
  }

  start(used: number, singles: number): this {
    if (used === this.#used && singles === this.#singles) return this;
    this.#used = used;
    this.#singles = singles;
    this.#open = [...CATEGORIES.keys()].filter((category) => !(used & (1 << category)));
    this.#sheet.scoreHands(used, [singles]);
    for (let rollsLeft = 1; rollsLeft < PokerDice.MAX_ROLLS; rollsLeft++) {
      if (rollsLeft > 1) this.#sheet.chooseBestHold();
      this.#sheet.averageOverRoll();
      this.#holdValues[rollsLeft] = this.#sheet.firstLane();
    }
    return this;
  }

  /** The points to come before the round's first roll. */
  value(): number {
    return this.#solution[stateIndex(this.#used, this.#singles)]!;
  }

  /** Every legal option, best first. In a tie, scoring beats rolling on. */
  rank(dice: readonly number[], rollsLeft: number): Option[] {
    const hand = indexOf(dice);
    const options: Option[] = this.#open.map((category) => ({
      category: CATEGORIES[category]!,
      expected: this.#scoring(hand, category),
    }));
    for (const hold of rollsLeft > 0 ? holdsWithin(hand) : []) {
      options.push({ hold: [...HOLDS[hold]!], expected: this.#holdValues[rollsLeft]![hold]! });
    }
    return options.sort((a, b) =>
      Math.abs(a.expected - b.expected) < SAME ? 0 : b.expected - a.expected,
    );
  }

  payout(category: Category): Payout {
    return this.#payouts[CATEGORIES.indexOf(category)]!;
  }

  /** Follows perfect play from a choice to every way that the round may end. */
  endings(dice: readonly number[], rollsLeft: number, choice: Choice): Ending[] {
    const endings: Ending[] = [];
    const score = (hand: number, category: number, chance: number): void => {
      endings.push({
        hand,
        chance,
        category: CATEGORIES[category]!,
        points: this.#payouts[category]!.points[hand]!,
        value: this.#scoring(hand, category),
        later: this.#solution[stateIndex(this.#used | (1 << category), PokerDice.BONUS_THRESHOLD)]!,
      });
    };

    let holds = new Map<number, number>();
    if ("hold" in choice) holds.set(indexOf(choice.hold), 1);
    else score(indexOf(dice), CATEGORIES.indexOf(choice.category), 1);
    for (let left = rollsLeft - 1; left >= 0; left--) {
      const hands = handChances(holds);
      holds = new Map();
      for (const [hand, chance] of hands) {
        const category = best(this.#open, (open) => this.#scoring(hand, open));
        const values = this.#holdValues[left];
        const next = values && best(holdsWithin(hand), (within) => values[within]!);
        if (next !== undefined && values![next]! > this.#scoring(hand, category) + SAME) {
          holds.set(next, (holds.get(next) ?? 0) + chance);
        } else {
          score(hand, category, chance);
        }
      }
    }
    return endings;
  }

  #scoring(hand: number, category: number): number {
    return valueOfScoring(
      this.#solution,
      this.#used,
      this.#singles,
      category,
      this.#payouts[category]!.points[hand]!,
    );
  }
}

/** The first of the most valuable. */
function best(items: readonly number[], valueOf: (item: number) => number): number {
  let [found, most] = [0, -Infinity];
  for (const item of items) {
    const value = valueOf(item);
    if (value > most + SAME) [found, most] = [item, value];
  }
  return found;
}
