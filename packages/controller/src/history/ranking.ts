import { PokerDice } from "@poker-dice/core";
import { isRanked, type Game } from "../game.js";
import type { Entry } from "../keeping/catalogue.js";
import type { Library } from "../keeping/library.js";
import { recordOf, summarise } from "../keeping/stored-game.js";

type Rankable = Pick<Entry, "score" | "saved">;

/** Best first. Of equal scores, the earlier stays ahead. */
function byRank(a: Rankable, b: Rankable): number {
  return b.score - a.score || a.saved - b.saved;
}

export function ranking(entries: readonly Entry[]): Entry[] {
  return entries.filter(({ ranked }) => ranked).sort(byRank);
}

/** The games that are shown. One from a friend's link is only ever set beside the player's own. */
export function listed(entries: readonly Entry[]): Entry[] {
  return entries.filter(({ guest }) => guest !== "link");
}

/** The finished games that are the player's own, and so count in their figures. */
export function ownFinished(entries: readonly Entry[]): Entry[] {
  return entries.filter(({ rounds, guest }) => rounds === PokerDice.NUM_ROUNDS && !guest);
}

/** Whether a game beats every other, of which there is one at least. It stops at the first better one. */
export async function isNewBest(
  library: Library,
  { slot, record, stored }: Game,
): Promise<boolean> {
  if (!isRanked(record)) return false;
  const ours = summarise(record, stored?.saved ?? Infinity);
  const isCopy = (other: Entry): boolean =>
    other.slot === slot ||
    (other.score === ours.score && record.id !== undefined && recordOf(other).id === record.id);
  let rivals = 0;
  const beaten = await library.some(
    "",
    (other) => other.ranked && !isCopy(other) && ++rivals > 0 && byRank(other, ours) < 0,
  );
  return beaten === false && rivals > 0;
}
