import { diceToHold, type Choice, type Coach, type Position } from "@poker-dice/coach";
import type { GameRecord, Roll } from "@poker-dice/core";
import { choiceLabel, listed } from "../base/words.js";
import type { Coaching, Advice } from "../model/state.js";
import { phraseOf, positionIn } from "./choices.js";
import { reasonFor } from "./reason.js";

/** The hint for the hand that a game has come to. */
export function hintFor(coach: Coach, record: GameRecord): Coaching {
  const position = positionIn(record);
  const best = coach.rank(position)[0]!;
  return {
    title: `Hint: ${adviceLabel(position, best)}`,
    ...reasonFor(coach, position, best),
    advice: adviceFor(best, record),
  };
}

/** "Score a zero in Ones", "Hold 4 4 and roll", "Hold the 3 and 4, and roll". */
export function adviceLabel(position: Position, choice: Choice): string {
  if ("category" in choice) return `Score ${phraseOf(position, choice)}`;
  const { hold } = choice;
  if (hold.length === 0) return choiceLabel(choice);
  // A bare row of different faces would read as the keys to press.
  return new Set(hold).size === hold.length
    ? `Hold the ${listed(hold)}, and roll`
    : `${choiceLabel(choice)} and roll`;
}

/** Of equal dice, those already held are the ones to keep. */
export function adviceFor(choice: Choice, { rounds }: GameRecord): Advice {
  if ("category" in choice) return { category: choice.category };
  const { dice, held }: Roll = rounds.at(-1)!.rolls.at(-1)!;
  const order = [...dice.keys()].sort((a, b) => Number(held[b]) - Number(held[a]));
  const keep = diceToHold(
    order.map((at) => dice[at]!),
    choice.hold,
  );
  return { held: dice.map((_, position) => keep[order.indexOf(position)]!) };
}
