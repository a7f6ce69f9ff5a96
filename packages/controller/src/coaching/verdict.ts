import { gradeOf, type Choice, type Coach, type Decision, type Position } from "@poker-dice/coach";
import type { GameRecord } from "@poker-dice/core";
import { GRADES, points } from "../base/words.js";
import type { Deciding } from "../model/command.js";
import type { Coaching, Warning } from "../model/state.js";
import { capital, choiceIn, costOf, diceLabel, phraseOf, positionIn, ruleFor } from "./choices.js";
import { asJudged, reviewOf } from "./final-hands.js";
import { reasonAgainst, reasonFor, type Reason } from "./reason.js";

/** Why a move that has been made was right, or wrong. */
export function reasonOf(coach: Coach, decision: Decision): Reason {
  const { position, played, best, mistake } = decision;
  return mistake
    ? reasonAgainst(coach, { position, better: best, worse: played })
    : reasonFor(coach, position, played);
}

/** A past decision's grade, cost and reason. It names its own dice, since others may be on the table. */
export function verdictOn(coach: Coach, decision: Decision, who = "you"): Coaching {
  const { position, played, lost, grade, mistake } = decision;
  return {
    grade,
    title: `${mistake ? gradeAndCost(lost) : GRADES.best.label}: with ${diceLabel(position.dice)} ${who} ${deed(position, played)}`,
    ...reasonOf(coach, decision),
  };
}

/** "held 4 4", "took a zero in Ones". */
export function deed(position: Position, choice: Choice): string {
  if ("category" in choice) return `took ${phraseOf(position, choice)}`;
  return choice.hold.length > 0 ? `held ${diceLabel(choice.hold)}` : "rolled all five";
}

/** "Blunder, cost 18 points". */
export function gradeAndCost(lost: number): string {
  return `${GRADES[gradeOf(lost)].label}, cost ${points(lost)}`;
}

/** The Tutor's word on a game's last decision, or on the worst of those that it could not check. */
export function lastVerdict(
  coach: Coach,
  record: GameRecord,
  unchecked = -1,
): Coaching | undefined {
  const decisions = reviewOf(coach, record).decisions.slice(unchecked);
  const worst = decisions.toReversed().sort((a, b) => b.lost - a.lost)[0];
  return worst && verdictOn(coach, worst);
}

/** What the Tutor says of a legal move, if that would be a blunder. */
export function warningOf(coach: Coach, record: GameRecord, move: Deciding): Warning | undefined {
  const [position, worse] = [
    positionIn(move.type === "score" ? asJudged(record) : record),
    choiceIn(record, move),
  ];
  const options = coach.rank(position);
  const lost = costOf(options, worse)!;
  if (gradeOf(lost) !== "blunder") return undefined;
  const rule = ruleFor(position, options[0]!);
  const phrase = capital(phraseOf(position, worse));
  return {
    text: `${phrase} would be a blunder${rule ? `, against “${rule.title}”` : ""}.`,
    rule: rule && { id: rule.id, title: rule.title },
    reason: {
      title: `${phrase} would cost ${points(lost)}`,
      ...reasonAgainst(coach, { position, better: options[0]!, worse }),
    },
  };
}
