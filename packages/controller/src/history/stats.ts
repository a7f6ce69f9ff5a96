import { countsForStreak, dayNumber, isTooEarly } from "../base/days.js";
import { today } from "../base/seeds.js";
import type { Context } from "../model/context.js";
import type { Derived } from "../model/derived.js";
import type { Play } from "../model/state.js";
import { isNewBest } from "./ranking.js";
import { readDailies, streakOf } from "./streak.js";

/** What the other stored games have to tell of one that is over. */
export async function statsOf({ game }: Play, context: Context): Promise<Derived["stats"]> {
  const { library, host } = context;
  const [day, { seed }] = [today(host), game.record];
  const [{ counted }, without] = [
    await readDailies(context),
    await readDailies(context, game.slot),
  ];
  const streak = streakOf(counted, day);
  const isMendable =
    isTooEarly(game.record) &&
    !counted.has(dayNumber(seed)) &&
    dayNumber(seed) >= dayNumber(day) - 1;
  return {
    isBest: await isNewBest(library, game),
    streak,
    extendsStreak: streak > 1 && streak > streakOf(without.counted, day),
    hoursToWait: counted.has(dayNumber(day)) ? hoursToMidnight(host.now()) : undefined,
    tooEarly: isMendable ? { date: seed, isDue: countsForStreak(seed, day) } : undefined,
  };
}

function hoursToMidnight(now: Date): number {
  const midnight = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1);
  return Math.max(1, Math.round((midnight.getTime() - now.getTime()) / 3_600_000));
}
