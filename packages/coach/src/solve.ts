import { PokerDice } from "@poker-dice/core";
import { askEngine, listPayouts, type Scoring } from "./rules.js";
import { distinctTotals, FULL_CARD, stateIndex, SOLUTION_SIZE } from "./states.js";
import { Worksheet } from "./worksheet.js";

/** The points still to come under perfect play, for every state between rounds. */
export function solve(scoring: Scoring = askEngine): Float64Array {
  const solution = new Float64Array(SOLUTION_SIZE);
  const sheet = new Worksheet(solution, listPayouts(scoring), PokerDice.BONUS_THRESHOLD + 1);
  // Scoring sets a bit, so counting down meets every state after those it leads to.
  for (let used = FULL_CARD - 1; used >= 0; used--) {
    const totals = distinctTotals(used);
    sheet.scoreHands(used, totals);
    for (let roll = 1; roll < PokerDice.MAX_ROLLS; roll++) {
      sheet.averageOverRoll();
      sheet.chooseBestHold();
    }
    sheet
      .averageOverFirstRoll()
      .forEach((value, lane) => (solution[stateIndex(used, totals[lane]!)] = value));
  }
  return solution;
}
