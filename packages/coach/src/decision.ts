import { PokerDice } from "@poker-dice/core";
import { gradeOf, type Grade } from "./grade.js";
import { firstMove, type BookMove } from "./playbook/book.js";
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
  /**
   * The id of the Playbook's rule that it broke: the book's move is within half a point of the best,
   * and this one is not. Otherwise `null`, and a mistake is then a finer point.
   */
  readonly rule: string | null;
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

/** A choice that loses no more than this is near best. */
export const NEAR_BEST = 0.5;

/** The expected points that an option gives up. @param options All of them, best first. */
export function lossOf(options: readonly Option[], option: Option): number {
  const gap = options[0]!.expected - option.expected;
  return gap < SAME ? 0 : gap;
}

/** The book's move, if it is near best. @param options What `Coach.rank` gives for the position. */
export function soundRule(position: Position, options: readonly Option[]): BookMove | undefined {
  const move = firstMove(position)!;
  return lossOf(options, findOption(options, move.choice)!) <= NEAR_BEST ? move : undefined;
}

/** Sets the option played against the best. @param banked The score before this round. */
export function judge(
  position: Position,
  options: readonly Option[],
  played: Option,
  banked: number,
): Decision {
  const lost = lossOf(options, played);
  const grade = gradeOf(lost);
  return {
    round: position.used.length + 1,
    roll: PokerDice.MAX_ROLLS - position.rollsLeft,
    dice: position.dice,
    position,
    played: choiceOf(played),
    best: choiceOf(lost > 0 ? options[0]! : played),
    lost,
    grade,
    mistake: grade !== "best",
    rule: lost > NEAR_BEST ? (soundRule(position, options)?.rule ?? null) : null,
    expected: banked + played.expected,
  };
}

function choiceOf(option: Option): Choice {
  return "hold" in option ? { hold: option.hold } : { category: option.category };
}
