import type { Coached } from "../model/context.js";
import type { Derived } from "../model/derived.js";
import { levelOf, RATED, reviewAll, strengthOf } from "./strength.js";

/** How the ranked game in this slot stands among the player's others, if there are any. */
export async function progressOf(
  { coach, library }: Coached,
  slot: string,
): Promise<Derived["progress"]> {
  const ranked = (await library.list()).filter((entry) => entry.ranked);
  const count = ranked.findIndex((entry) => entry.slot === slot) + 1;
  if (count < 2) return undefined;
  const games = reviewAll(coach, ranked.slice(0, count).slice(-RATED - 1));
  const [before, after] = [strengthOf(games.slice(0, -1)).lost, strengthOf(games).lost];
  return {
    best: ranked.reduce((best, { score }) => Math.max(best, score), 0),
    newLevel: after < before && levelOf(after) !== levelOf(before) ? levelOf(after) : undefined,
  };
}
