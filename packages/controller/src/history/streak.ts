import { isDaily } from "@poker-dice/core";
import { countsForStreak, dayNumber, isAhead } from "../base/days.js";
import type { World } from "../base/seeds.js";
import type { Context } from "../model/context.js";
import { ownFinished, type Entry } from "../store/listing.js";
import { headerOf } from "../store/stored-game.js";

/** A daily game's slot starts with its year, so the other games need not be read. */
const SLOTS = "20";

/** The days whose daily game the player has finished, and those of them that count for the streak. */
export interface Dailies {
  readonly finished: ReadonlySet<number>;
  readonly counted: ReadonlySet<number>;
}

export function dailiesIn(entries: readonly Entry[], world: World): Dailies {
  const now = world.now().getTime();
  const [finished, counted] = [new Set<number>(), new Set<number>()];
  for (const entry of ownFinished(entries)) {
    const seed = entry.slot.startsWith(SLOTS) && headerOf(entry, "seed");
    if (!seed || !isDaily(seed)) continue;
    finished.add(dayNumber(seed));
    const begun = headerOf(entry, "date") ?? "";
    // A game that was begun after it ended, or after now, had a wrong clock, and is given the day.
    if (countsForStreak(seed, begun) || isAhead(begun, Math.min(entry.saved, now)))
      counted.add(dayNumber(seed));
  }
  return { finished, counted };
}

/** Reads only the daily games. @param without A game to leave out. */
export async function readDailies({ library, host }: Context, without?: string): Promise<Dailies> {
  const entries: Entry[] = [];
  await library.some(SLOTS, (entry) => void (entry.slot !== without && entries.push(entry)));
  return dailiesIn(entries, host);
}

/** The longest run that reaches yesterday, today or tomorrow, whose game a friend may have sent. */
export function streakOf(days: ReadonlySet<number>, today: string): number {
  const now = dayNumber(today);
  return Math.max(...[now - 1, now, now + 1].map((last) => runTo(days, last)));
}

export function bestStreak(days: ReadonlySet<number>): number {
  return [...days].reduce(
    (best, day) => (days.has(day + 1) ? best : Math.max(best, runTo(days, day))),
    0,
  );
}

function runTo(days: ReadonlySet<number>, last: number): number {
  let length = 0;
  while (days.has(last - length)) length++;
  return length;
}
