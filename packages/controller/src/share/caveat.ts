import { followsSeed } from "@poker-dice/core";
import { hasSeedsDice, isFirstAttempt, type SeededRecord } from "../base/game.js";

/**
 * Why a game is not on equal terms with the player's, if it is not: for a row, and after "You" or a
 * name. The player's need not have begun.
 */
export function caveatOf(
  record: SeededRecord,
  mine: SeededRecord,
): { short: string; long: string } | undefined {
  if (!followsSeed(record)) return { short: "own dice", long: "did not play this seed's dice" };
  if (followsSeed(mine) && hasSeedsDice(record) !== hasSeedsDice(mine))
    return {
      short: "other dice",
      long: "had different dice, as an older Poker Dice dealt one of the two games",
    };
  if (record.hinted) return { short: "helped", long: "had the coach's help" };
  return isFirstAttempt(record)
    ? undefined
    : { short: "replayed", long: "had played this seed before" };
}

/** "Ana (helped)". */
export function withCaveat(label: string, record: SeededRecord, mine: SeededRecord): string {
  const caveat = caveatOf(record, mine);
  return caveat ? `${label} (${caveat.short})` : label;
}
