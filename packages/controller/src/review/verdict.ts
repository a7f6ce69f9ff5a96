import { gradeOf, type Coach } from "@poker-dice/coach";
import { explainBest } from "../play/advice.js";
import { pointsFor } from "../play/categories.js";
import type { Coaching } from "../state.js";
import { choiceLabel, GRADES } from "../words.js";
import { explain, type Judged } from "./explain.js";

/** A decision's grade, its cost, the better choice and the reason. */
export function verdictOn(coach: Coach, decision: Judged): Coaching {
  const { position, played, best, lost } = decision;
  const grade = gradeOf(lost);
  const isZero = "category" in best && pointsFor(position.dice, best.category) === 0;
  if (grade === "best")
    return {
      grade,
      title: `Best: ${choiceLabel(played)}`,
      text: explainBest(coach, position, played),
    };
  return {
    grade,
    title: `${gradeAndCost(lost)}: ${isZero ? "a zero in " : ""}${choiceLabel(best)} beats ${choiceLabel(played)}`,
    text: explain(coach, decision),
  };
}

/** "Blunder, 17.7 lost". A small cost needs a second decimal to show at all. */
export function gradeAndCost(lost: number): string {
  return `${GRADES[gradeOf(lost)].label}, ${lost.toFixed(lost < 1 ? 2 : 1)} lost`;
}
