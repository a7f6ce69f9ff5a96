import { isDaily } from "@poker-dice/core";
import { isFinished } from "../base/game.js";
import { isDrawn, today } from "../base/seeds.js";
import type { Context } from "../model/context.js";
import type { Derived } from "../model/derived.js";
import type { Play } from "../model/state.js";
import { isNewBest } from "./ranking.js";
import { currentStreak, isDailyDue } from "./streak.js";

/** What the other stored games have to tell of one that is over, or not yet begun. */
export async function standingOf(
  { game, left }: Play,
  context: Context,
): Promise<Derived["standing"]> {
  const { library, host } = context;
  const day = today(host);
  const isOwnDaily = isDaily(game.record.seed) && !game.record.guest;
  const isTodays = isOwnDaily && game.record.seed === day;
  const streak = isOwnDaily && isFinished(game.record) ? await currentStreak(context) : 0;
  // One who has just arrived, or has finished, and asked for no game in particular.
  const isFree = !left && isDrawn(game.record.seed);
  return {
    isBest: await isNewBest(library, game),
    streak,
    extendsStreak: streak > 1 && streak > (await currentStreak(context, game.slot)),
    offersDaily: !isTodays && (await isDailyDue(library, day, isFree)),
  };
}
