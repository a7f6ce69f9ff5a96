import type { Coach, Rule } from "@poker-dice/coach";
import type { Coached } from "../model/context.js";
import type { Derived } from "../model/derived.js";
import { ownFinished, type Entry } from "../store/listing.js";
import { recordOf } from "../store/stored-game.js";
import { reviewOf } from "./final-hands.js";
import { nextLesson, ruleCosts } from "./rule-costs.js";
import { levelOf, RATED, reviewAll, strengthOf, type Reviewed } from "./strength.js";

/** The games that the player's level and lesson come from. @param entries Oldest first. */
export function ratedGames(coach: Coach, entries: readonly Entry[], count = RATED): Reviewed[] {
  return reviewAll(coach, entries.filter(({ ranked }) => ranked).slice(-count));
}

/** What choices cost a game, in the whole points that a level goes by. */
export function costPerGame(games: readonly Reviewed[]): number {
  return Math.round(strengthOf(games).lost);
}

/** The rule to learn next: the Playbook's, or with no ranked game that of the last one finished. */
export function lessonOf(coach: Coach, entries: readonly Entry[]): Rule | undefined {
  const rated = ratedGames(coach, entries).map(({ review }) => review);
  const last = ownFinished(entries).slice(-1);
  const reviews = rated.length > 0 ? rated : last.map((entry) => reviewOf(coach, recordOf(entry)));
  return nextLesson(ruleCosts(reviews))?.rule;
}

/** How the game in this slot stands among the player's others. */
export async function progressOf(
  { coach, library }: Coached,
  slot: string,
): Promise<Derived["progress"]> {
  const entries = await library.list();
  const rule = lessonOf(coach, entries);
  const lesson = rule && { id: rule.id, title: rule.title };
  const ranked = entries.filter((entry) => entry.ranked);
  const count = ranked.findIndex((entry) => entry.slot === slot) + 1;
  if (count < 2) return { lesson };
  const games = ratedGames(coach, ranked.slice(0, count), RATED + 1);
  const [before, after] = [costPerGame(games.slice(0, -1)), costPerGame(games)];
  return {
    lesson,
    best: ranked.reduce((best, { score }) => Math.max(best, score), 0),
    newLevel: after < before && levelOf(after) !== levelOf(before) ? levelOf(after) : undefined,
  };
}
