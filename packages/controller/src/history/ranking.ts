import { isRanked, type Game } from "../base/game.js";
import type { Games } from "../store/library.js";
import type { Entry } from "../store/listing.js";
import { isOn, summarise } from "../store/stored-game.js";

type Rankable = Pick<Entry, "score" | "saved">;

/** Best first. Of equal scores, the earlier stays ahead. */
function byRank(a: Rankable, b: Rankable): number {
  return b.score - a.score || a.saved - b.saved;
}

export function ranking(entries: readonly Entry[]): Entry[] {
  return entries.filter(({ ranked }) => ranked).sort(byRank);
}

/** Whether a game beats every other, of which there is one at least. It stops at the first better one. */
export async function isNewBest(library: Games, { record, stored }: Game): Promise<boolean> {
  if (!isRanked(record)) return false;
  const ours = summarise(record, stored?.saved ?? Infinity);
  const isOnOurSeed = isOn(record.seed);
  // A seed ranks once, so no other game on this one is a rival.
  const isRival = (other: Entry): boolean => other.ranked && !isOnOurSeed(other);
  const stillRanks = async ({ slot }: Entry): Promise<boolean> =>
    !(await library.load(slot))?.record.outranked;
  let rivals = 0;
  const beaten = await library.some(
    "",
    (other) => isRival(other) && ++rivals > 0 && byRank(other, ours) < 0 && stillRanks(other),
  );
  return beaten === false && rivals > 0;
}
