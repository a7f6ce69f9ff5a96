import { diceToHold, type Choice, type Position } from "@poker-dice/coach";
import { faceOf } from "@poker-dice/coach/bonus";
import type { Category } from "@poker-dice/core";
import { pointsFor } from "../base/categories.js";
import type { PicturedDie } from "../model/page.js";

/** The dice that a move keeps: those that it holds, or that count where it scores. */
export function pictureOf({ dice }: Position, choice: Choice): PicturedDie[] {
  const kept = diceToHold(dice, "hold" in choice ? choice.hold : counting(dice, choice.category));
  return dice.map((face, at) => ({ face, kept: kept[at]! }));
}

function counting(dice: readonly number[], category: Category): readonly number[] {
  if (pointsFor(dice, category) === 0) return [];
  return faceOf(category) > 0 ? dice.filter((face) => face === faceOf(category)) : dice;
}
