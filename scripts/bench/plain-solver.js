// @ts-check
import { FIRST_HAND, handChances, HOLDS, holdsWithin } from "../../packages/coach/dist/holds.js";
import { askEngine, listPayouts } from "../../packages/coach/dist/rules.js";
import { PokerDice } from "../../packages/core/dist/index.js";

/**
 * The baseline: a solver that visits every (categories used, Singles total) and sums over every
 * outcome of every hold. Points, outcomes and their chances are worked out once, beforehand.
 * @returns {number} The value of an empty card.
 */
export function solvePlainly() {
  const goal = PokerDice.BONUS_THRESHOLD;
  const payouts = listPayouts(askEngine);
  const hands = [...HOLDS.keys()].slice(FIRST_HAND);
  const outcomes = HOLDS.map((_, hold) =>
    [...handChances(new Map([[hold, 1]]))].map(([hand, chance]) => ({ hand, chance })),
  );
  const table = new Float64Array((goal + 1) << payouts.length);
  const [handValues, holdValues] = [new Float64Array(HOLDS.length), new Float64Array(HOLDS.length)];
  /** @param {Float64Array} values @param {number} index */
  const at = (values, index) => values[index] ?? 0;
  /** @param {number} hold */
  const mean = (hold) =>
    (outcomes[hold] ?? []).reduce(
      (sum, { hand, chance }) => sum + chance * at(handValues, hand),
      0,
    );

  for (let used = (1 << payouts.length) - 2; used >= 0; used--) {
    for (let singles = 0; singles <= goal; singles++) {
      handValues.fill(0);
      payouts.forEach(({ points }, category) => {
        if (used & (1 << category)) return;
        for (const hand of hands) {
          const scored = points[hand] ?? 0;
          const total = Math.min(goal, category < 6 ? singles + scored : singles);
          const bonus = singles < goal && total === goal ? PokerDice.BONUS : 0;
          handValues[hand] = Math.max(
            at(handValues, hand),
            scored + bonus + at(table, (used | (1 << category)) * (goal + 1) + total),
          );
        }
      });
      for (let roll = 1; roll < PokerDice.MAX_ROLLS; roll++) {
        for (let hold = 0; hold < FIRST_HAND; hold++) holdValues[hold] = mean(hold);
        for (const hand of hands) {
          for (const hold of holdsWithin(hand))
            handValues[hand] = Math.max(at(handValues, hand), at(holdValues, hold));
        }
      }
      table[used * (goal + 1) + singles] = mean(0);
    }
  }
  return at(table, 0);
}
