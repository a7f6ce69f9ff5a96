import type { Choice, Position } from "@poker-dice/coach";
import { PokerDice, SINGLES } from "@poker-dice/core";
import { faceOf, pointsFor } from "../base/categories.js";
import { inWords } from "./case.js";
import { capital } from "./choices.js";

// A player who is near the bonus is thinking of it, so a reason speaks of it whatever else it says.

export function shortOfBonus({ singles }: Position): number {
  return PokerDice.BONUS_THRESHOLD - singles;
}

export function earnsBonus(position: Position, choice: Choice): boolean {
  if ("hold" in choice || faceOf(choice.category) === 0) return false;
  const short = shortOfBonus(position);
  return short > 0 && pointsFor(position.dice, choice.category) >= short;
}

/** "Three 4s would earn the bonus.", for a hold of one face that has enough for it, or nearly. */
export function bonusInSight(position: Position, choice: Choice): string | undefined {
  if (!("hold" in choice) || new Set(choice.hold).size !== 1) return undefined;
  const face = choice.hold[0]!;
  const needed = Math.ceil(shortOfBonus(position) / face);
  if (
    needed < 1 ||
    needed > Math.max(3, choice.hold.length) ||
    position.used.includes(SINGLES[face - 1]!)
  )
    return undefined;
  return `${capital(inWords(needed, face))} would earn the bonus.`;
}
