import { PokerDice } from "@poker-dice/core";
import { gradeOf, type Grade } from "./grade.js";
import type { Choice, Option, Position } from "./position.js";
import { SAME } from "./round-plan.js";

/** What the player did with one roll. */
export interface Decision {
  readonly round: number;
  readonly roll: number;
  readonly dice: readonly number[];
  /** What the player faced, as `Coach.rank` takes it. */
  readonly position: Position;
  readonly played: Choice;
  readonly best: Choice;
  /** Expected points given up. */
  readonly lost: number;
  readonly grade: Grade;
  /** Whether the grade is any but `best`. */
  readonly mistake: boolean;
  /** The expected final score once the choice was made. */
  readonly expected: number;
}

/** The option that a choice stands for, unless it is illegal. Held faces may come in any order. */
export function findOption(options: readonly Option[], choice: Choice): Option | undefined {
  if (!("hold" in choice)) {
    return options.find((option) => "category" in option && option.category === choice.category);
  }
  const faces = choice.hold.toSorted();
  return options.find(
    (option) =>
      "hold" in option &&
      option.hold.length === faces.length &&
      option.hold.every((face, index) => face === faces[index]),
  );
}

/** Sets the option played against the best. @param banked The score before this round. */
export function judge(position: Position, played: Option, best: Option, banked: number): Decision {
  const gap = best.expected - played.expected;
  const lost = gap < SAME ? 0 : gap;
  const grade = gradeOf(lost);
  return {
    round: position.used.length + 1,
    roll: PokerDice.MAX_ROLLS - position.rollsLeft,
    dice: position.dice,
    position,
    played: choiceOf(played),
    best: choiceOf(lost > 0 ? best : played),
    lost,
    grade,
    mistake: grade !== "best",
    expected: banked + played.expected,
  };
}

function choiceOf(option: Option): Choice {
  return "hold" in option ? { hold: option.hold } : { category: option.category };
}
