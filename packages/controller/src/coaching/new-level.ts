import type { Coached } from "../model/context.js";
import { levelOf, RATED, reviewAll, strengthOf } from "./strength.js";

/** The level that the ranked game in this slot raised the player to, if it did. */
export async function newLevel(
  { coach, library }: Coached,
  slot: string,
): Promise<string | undefined> {
  const ranked = (await library.list()).filter((entry) => entry.ranked);
  const count = ranked.findIndex((entry) => entry.slot === slot) + 1;
  if (count < 2) return undefined;
  const games = reviewAll(coach, ranked.slice(0, count).slice(-RATED - 1));
  const [before, after] = [strengthOf(games.slice(0, -1)).lost, strengthOf(games).lost];
  return after < before && levelOf(after) !== levelOf(before) ? levelOf(after) : undefined;
}
