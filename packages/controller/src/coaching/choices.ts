import {
  byTheBook,
  PLAYBOOK,
  positionOf,
  type Choice,
  type Option,
  type Position,
  type Rule,
} from "@poker-dice/coach";
import { categoryLabel, replayRecord, type GameRecord } from "@poker-dice/core";
import { pointsFor } from "../base/categories.js";
import type { Deciding } from "../model/command.js";

export function isSameChoice(a: Choice, b: Choice): boolean {
  return "hold" in a
    ? "hold" in b &&
        a.hold.length === b.hold.length &&
        a.hold.toSorted().join() === b.hold.toSorted().join()
    : "category" in b && a.category === b.category;
}

/** The expected points that a choice gives up, unless it is illegal. @param options Best first. */
export function costOf(options: readonly Option[], choice: Choice): number | undefined {
  const option = options.find((each) => isSameChoice(each, choice));
  return option && options[0]!.expected - option.expected;
}

export function ruleOf(id: string | null | undefined): Rule | undefined {
  return PLAYBOOK.find((rule) => rule.id === id);
}

/** The Playbook's rule for a position, if this very choice is its move. */
export function ruleFor(position: Position, choice: Choice): Rule | undefined {
  const book = byTheBook(position);
  return isSameChoice(book.choice, choice) ? ruleOf(book.rule) : undefined;
}

/** "2 3 4", with no-break spaces, so that dice in a sentence stay on one line. */
export function diceLabel(dice: readonly number[]): string {
  return dice.join("\u00a0");
}

/** A choice within a sentence: "holding 2 3 4", "holding one 4", "Full House", "a zero in Ones". */
export function phraseOf({ dice }: Position, choice: Choice): string {
  if ("hold" in choice) {
    const { hold } = choice;
    if (hold.length === 0) return "rolling all five";
    return `holding ${hold.length === 1 ? "one " : ""}${diceLabel(hold)}`;
  }
  const label = categoryLabel(choice.category);
  return pointsFor(dice, choice.category) > 0 ? label : `a zero in ${label}`;
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function positionIn(record: GameRecord): Position {
  return positionOf(replayRecord(record));
}

/** What a roll or a scoring chooses, in the hand that a game has come to. */
export function choiceIn({ rounds }: GameRecord, move: Deciding): Choice {
  if (move.type === "score") return { category: move.category };
  const { dice, held } = rounds.at(-1)!.rolls.at(-1)!;
  return { hold: dice.filter((_, at) => held[at]).sort() };
}
