import { gradeOf, type Coach } from "@poker-dice/coach";
import type { GameRecord } from "@poker-dice/core";
import { pointsFor } from "../base/categories.js";
import { isFinished } from "../base/game.js";
import { choiceLabel, GRADES } from "../base/words.js";
import type { Coaching } from "../model/state.js";
import { explainBest } from "./advice.js";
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

/** The Tutor's word on a game's last decision. */
export function lastVerdict(coach: Coach, record: GameRecord): Coaching | undefined {
  const last = coach.review(record).decisions.at(-1);
  // The story takes the place of praise for the last move, which is often the only one there was.
  return last && (last.mistake || !isFinished(record)) ? verdictOn(coach, last) : undefined;
}
