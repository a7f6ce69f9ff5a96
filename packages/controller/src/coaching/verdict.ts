import { gradeOf, type Choice, type Coach, type Decision, type Position } from "@poker-dice/coach";
import type { GameRecord } from "@poker-dice/core";
import { isFinished } from "../base/game.js";
import { GRADES } from "../base/words.js";
import type { Deciding } from "../model/command.js";
import type { Coaching, Warning } from "../model/state.js";
import { capital, choiceIn, costOf, phraseOf, positionIn, ruleFor } from "./choices.js";
import { asJudged, reviewOf } from "./final-hands.js";
import { reasonAgainst, reasonFor } from "./reason.js";

/** Why a move that has been made was right, or wrong. */
export function reasonOf(coach: Coach, decision: Decision): Pick<Coaching, "text" | "figures"> {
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
    title: `${mistake ? gradeAndCost(lost) : GRADES.best.label}: with ${position.dice.join(" ")} ${who} ${deed(position, played)}`,
    ...reasonOf(coach, decision),
  };
}

/** "held 4 4", "took a zero in Ones". */
export function deed(position: Position, choice: Choice): string {
  if ("category" in choice) return `took ${phraseOf(position, choice)}`;
  return choice.hold.length > 0 ? `held ${choice.hold.join(" ")}` : "rolled all five";
}

/** "Blunder, 17.7 lost". A small cost needs a second decimal to show at all. */
export function gradeAndCost(lost: number): string {
  return `${GRADES[gradeOf(lost)].label}, ${lost.toFixed(lost < 1 ? 2 : 1)} lost`;
}

/** The Tutor's word on a game's last decision. */
export function lastVerdict(coach: Coach, record: GameRecord): Coaching | undefined {
  const last = reviewOf(coach, record).decisions.at(-1);
  // The story takes the place of praise for the last move, which is often the only one there was.
  return last && (last.mistake || !isFinished(record)) ? verdictOn(coach, last) : undefined;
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
    reason: {
      title: `${phrase} would lose ${lost.toFixed(1)}`,
      ...reasonAgainst(coach, { position, better: options[0]!, worse }),
    },
  };
}
