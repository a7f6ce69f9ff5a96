import { PokerDice, SINGLES, type Category } from "@poker-dice/core";
import type { Position } from "./position.js";

/** The Singles total less the used faces' share of the bonus's goal, until the bonus is decided. */
export type Pace = number | "earned" | "out of reach";

export function paceOf({ used, singles }: Pick<Position, "used" | "singles">): Pace {
  let [spent, open] = [0, 0];
  SINGLES.forEach((single, at) => (used.includes(single) ? (spent += at + 1) : (open += at + 1)));
  if (singles >= PokerDice.BONUS_THRESHOLD) return "earned";
  if (singles + PokerDice.NUM_DICE * open < PokerDice.BONUS_THRESHOLD) return "out of reach";
  return singles - Math.round((PokerDice.BONUS_THRESHOLD * spent) / (spent + open));
}

/** 1 to 6 for a Single, and 0 for any other category. */
export function faceOf(category: Category): number {
  return SINGLES.findIndex((single) => single === category) + 1;
}
