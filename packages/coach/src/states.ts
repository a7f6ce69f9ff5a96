import { CATEGORIES, PokerDice, SINGLES } from "@poker-dice/core";

// Between rounds, all that matters is `used`, a bit for each category taken, and the Singles total
// up to the bonus threshold. The solution has a row for each (Singles used, total) that plays
// differently, and a column for each set of the other categories.

const GOAL = PokerDice.BONUS_THRESHOLD;
const SINGLES_BITS = (1 << SINGLES.length) - 1;

export const COLUMNS: number = 1 << (CATEGORIES.length - SINGLES.length);
export const FULL_CARD: number = (1 << CATEGORIES.length) - 1;

/** By the Singles used: every total that they can make. */
const TOTALS: Set<number>[] = [new Set([0])];
for (let used = 1; used <= SINGLES_BITS; used++) {
  const face = 32 - Math.clz32(used);
  const totals = new Set<number>();
  for (const total of TOTALS[used ^ (1 << (face - 1))]!) {
    for (let count = 0; count <= PokerDice.NUM_DICE; count++) totals.add(total + count * face);
  }
  TOTALS.push(totals);
}

export function canTotal(used: number, singles: number): boolean {
  return TOTALS[used & SINGLES_BITS]!.has(singles);
}

const ROW_OF = new Uint16Array((SINGLES_BITS + 1) * (GOAL + 1));
let rows = 0;

/** By the Singles used: one total for each row. */
const DISTINCT_TOTALS = TOTALS.map((totals, used) => {
  const stillPossible = Math.max(...TOTALS[used ^ SINGLES_BITS]!);
  const distinct: number[] = [];
  const addRow = (singles: number): number => (distinct.push(singles), rows++);
  let settledRow: number | undefined;
  // GOAL even where it cannot be made: its row is the game without a bonus, which reasons compare with.
  for (const singles of [...totals, GOAL].sort((a, b) => a - b)) {
    // A bonus already earned and one out of reach play alike: there is none to come.
    const settled = singles >= GOAL || singles + stillPossible < GOAL;
    ROW_OF[used * (GOAL + 1) + Math.min(singles, GOAL)] = settled
      ? (settledRow ??= addRow(singles))
      : addRow(singles);
  }
  return distinct;
});

export const SOLUTION_SIZE: number = rows * COLUMNS;

/** The Singles totals that play differently with these categories used. */
export function distinctTotals(used: number): readonly number[] {
  return DISTINCT_TOTALS[used & SINGLES_BITS]!;
}

/** Where a state stands in the solution. */
export function stateIndex(used: number, singles: number): number {
  return (
    ROW_OF[(used & SINGLES_BITS) * (GOAL + 1) + Math.min(singles, GOAL)]! * COLUMNS +
    (used >> SINGLES.length)
  );
}

/** The worth of taking `points` in a category: those, any bonus they earn, and the rest of the game. */
export function valueOfScoring(
  solution: Float64Array,
  used: number,
  singles: number,
  category: number,
  points: number,
): number {
  const total = category < SINGLES.length ? singles + points : singles;
  const bonus = singles < GOAL && total >= GOAL ? PokerDice.BONUS : 0;
  return points + bonus + solution[stateIndex(used | (1 << category), total)]!;
}
