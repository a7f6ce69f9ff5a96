import { isRanked, type Game } from "../game.js";
import type { Entry, Library } from "../keeping/library.js";
import { summarise } from "../keeping/stored-game.js";

type Rankable = Pick<Entry, "score" | "saved">;

/** Best first. Of equal scores, the earlier stays ahead. */
function byRank(a: Rankable, b: Rankable): number {
  return b.score - a.score || a.saved - b.saved;
}

export function ranking(entries: readonly Entry[]): Entry[] {
  return entries.filter(({ ranked }) => ranked).sort(byRank);
}

/** Whether a game tops the ranking. It reads the others only until one is better. */
export async function isBest(library: Library, { slot, record }: Game): Promise<boolean> {
  if (!isRanked(record)) return false;
  const ours = summarise(record, Infinity);
  for await (const other of library.browse())
    if (other.ranked && other.slot !== slot && byRank(other, ours) < 0) return false;
  return true;
}
