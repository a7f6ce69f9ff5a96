import { isDaily, PokerDice } from "@poker-dice/core";
import type { Games } from "../store/library.js";
import type { Entry } from "../store/listing.js";
import { headerOf } from "../store/stored-game.js";

// Days are counted by their dates alone, so no change of the clocks or of time zone bears on them.

/** A daily game's slot starts with its year, so the other games need not be read. */
const SLOTS = "20";
const DAY_MS = 24 * 60 * 60 * 1000;

/** Days since 1970, for a date such as `2026-12-25`. */
export function dayNumber(date: string): number {
  return Date.parse(date) / DAY_MS;
}

export function dateOf(day: number): Date {
  return new Date(day * DAY_MS);
}

/** Whether the player has played some daily game, but has not yet rolled today's. */
export async function isDailyDue(library: Games, today: string): Promise<boolean> {
  const isOwnDaily = (entry: Entry): boolean =>
    !entry.guest && isDaily(headerOf(entry, "seed") ?? "");
  if (!(await library.some(SLOTS, isOwnDaily))) return false;
  const { next } = await library.attempts(today);
  return !next.record.repeated;
}

/** The days whose daily game was begun on that day, and finished. */
export function dailiesIn(entries: readonly Entry[]): Set<number> {
  const days = new Set<number>();
  for (const entry of entries) {
    if (!entry.slot.startsWith(SLOTS) || entry.guest || entry.rounds < PokerDice.NUM_ROUNDS)
      continue;
    const seed = headerOf(entry, "seed") ?? "";
    if (isDaily(seed) && headerOf(entry, "date") === seed) days.add(dayNumber(seed));
  }
  return days;
}

/** As `dailiesIn`, reading no other games. */
export async function dailiesOf(library: Games): Promise<Set<number>> {
  const entries: Entry[] = [];
  await library.some(SLOTS, (entry) => void entries.push(entry));
  return dailiesIn(entries);
}

/** The run that reaches today or yesterday. After a flight west it may reach tomorrow. */
export function streakOf(days: ReadonlySet<number>, today: string): number {
  const now = dayNumber(today);
  const last = [now + 1, now, now - 1].find((day) => days.has(day));
  return last === undefined ? 0 : runTo(days, last);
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
