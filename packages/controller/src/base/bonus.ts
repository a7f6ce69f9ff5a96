import { paceOf, type Pace } from "@poker-dice/coach/bonus";
import { SINGLES, type PokerDice } from "@poker-dice/core";

/** The coach's own count, so that the card and a reason agree. Nothing before a Single is used. */
export function paceIn(engine: PokerDice): Pace | undefined {
  const used = SINGLES.filter((single) => engine.getCategoryScore(single) !== undefined);
  return used.length > 0 ? paceOf({ used, singles: engine.getSinglesScore() }) : undefined;
}

/** What the bonus pays, once it is earned or out of reach. */
export function bonusPoints(engine: PokerDice): number | undefined {
  return typeof paceIn(engine) === "string" ? engine.getBonusScore() : undefined;
}

/** "8 to spare", "3 to catch up", "on track", and at last "earned" or "out of reach". */
export function paceLabel(pace: Pace): string {
  if (typeof pace === "string") return pace;
  return pace === 0 ? "on track" : `${Math.abs(pace)} ${pace > 0 ? "to spare" : "to catch up"}`;
}
