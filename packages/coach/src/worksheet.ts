import { FIRST_HAND, handChances, HOLDS, LARGER } from "./holds.js";
import type { Payout } from "./rules.js";
import { valueOfScoring } from "./states.js";

type Row = Float64Array;

const FIRST_ROLL = [...handChances(new Map([[0, 1]]))].map(([hand, chance]) => ({ hand, chance }));

/**
 * Works one round backwards, from scoring to the first roll. It has a row for each hold and a lane for
 * each Singles total: solving totals side by side keeps look-ups out of the inner loops.
 */
export class Worksheet {
  readonly #solution: Float64Array;
  readonly #payouts: readonly Payout[];
  readonly #rows: Row[];
  readonly #larger: [Row, Row, Row, Row, Row, Row][];
  readonly #floor: Row;
  readonly #tier: Row;
  #lanes = 0;

  /** @param solution Must already hold the states that the round can lead to. */
  constructor(solution: Float64Array, payouts: readonly Payout[], maxLanes: number) {
    this.#solution = solution;
    this.#payouts = payouts;
    this.#floor = new Float64Array(maxLanes);
    this.#tier = new Float64Array(maxLanes);
    this.#rows = HOLDS.map(() => new Float64Array(maxLanes));
    this.#larger = LARGER.map(
      (holds) => holds.map((hold) => this.#rows[hold]) as [Row, Row, Row, Row, Row, Row],
    );
  }

  /** Values each hand by its best open category. */
  scoreHands(used: number, totals: readonly number[]): void {
    const lanes = (this.#lanes = totals.length);
    const [floor, tier] = [this.#floor.fill(0), this.#tier];
    const open = [...this.#payouts.keys()].filter((category) => !(used & (1 << category)));
    const valueTier = (category: number, points: number): void => {
      for (let lane = 0; lane < lanes; lane++)
        tier[lane] = valueOfScoring(this.#solution, used, totals[lane]!, category, points);
    };

    // Any hand can do as well as the best zero, so only the hands that score need a look.
    for (const category of open) {
      valueTier(category, 0);
      raise(floor, tier, lanes);
    }
    for (let hand = FIRST_HAND; hand < HOLDS.length; hand++) this.#rows[hand]!.set(floor);
    for (const category of open) {
      for (const { points, hands } of this.#payouts[category]!.tiers) {
        valueTier(category, points);
        for (const hand of hands) raise(this.#rows[hand]!, tier, lanes);
      }
    }
  }

  /** From the hands' values, each hold's: the mean of the six holds with one more die. */
  averageOverRoll(): void {
    const lanes = this.#lanes;
    for (let hold = FIRST_HAND - 1; hold >= 0; hold--) {
      const row = this.#rows[hold]!;
      const { 0: a, 1: b, 2: c, 3: d, 4: e, 5: f } = this.#larger[hold]!;
      for (let i = 0; i < lanes; i++)
        row[i] = (a[i]! + b[i]! + c[i]! + d[i]! + e[i]! + f[i]!) * (1 / 6);
    }
  }

  /** From the holds' values, each hand's a roll earlier: the best of itself and the holds within it. */
  chooseBestHold(): void {
    const lanes = this.#lanes;
    for (let hold = 0; hold < FIRST_HAND; hold++) {
      const row = this.#rows[hold]!;
      const { 0: a, 1: b, 2: c, 3: d, 4: e, 5: f } = this.#larger[hold]!;
      for (let i = 0; i < lanes; i++) {
        const value = row[i]!;
        if (value > a[i]!) a[i] = value;
        if (value > b[i]!) b[i] = value;
        if (value > c[i]!) c[i] = value;
        if (value > d[i]!) d[i] = value;
        if (value > e[i]!) e[i] = value;
        if (value > f[i]!) f[i] = value;
      }
    }
  }

  /** From the hands' values, the round's in each lane. Nothing is held before the first roll. */
  averageOverFirstRoll(): Float64Array {
    const lanes = this.#lanes;
    const sums = new Float64Array(lanes);
    for (const { hand, chance } of FIRST_ROLL) {
      const row = this.#rows[hand]!;
      for (let i = 0; i < lanes; i++) sums[i]! += chance * row[i]!;
    }
    return sums;
  }

  /** Each hold's value in the first lane. */
  firstLane(): number[] {
    return this.#rows.map((row) => row[0]!);
  }
}

function raise(row: Row, other: Row, lanes: number): void {
  for (let i = 0; i < lanes; i++) if (other[i]! > row[i]!) row[i] = other[i]!;
}
