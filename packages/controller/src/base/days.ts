import { isDaily } from "@poker-dice/core";

// Days are counted by their dates alone, so no change of the clocks or of time zone bears on them.

const DAY_MS = 24 * 60 * 60 * 1000;

/** Days since 1970, for a date such as `2026-12-25`. */
export function dayNumber(date: string): number {
  return Date.parse(date) / DAY_MS;
}

export function dateOf(day: number): Date {
  return new Date(day * DAY_MS);
}

/** `2026-12-25`, which is also that day's seed. */
export function seedOf(day: number): string {
  return dateOf(day).toISOString().slice(0, 10);
}

/** Whether a date had not yet come, in any time zone, at a time in milliseconds since 1970. */
export function isAhead(date: string, time: number): boolean {
  return dayNumber(date) > time / DAY_MS + 1;
}

/** Whether a daily game was begun too long before its day to count for the streak. */
export function isTooEarly({ seed, date = "" }: { seed: string; date?: string }): boolean {
  return isDaily(seed) && isDaily(date) && dayNumber(seed) - dayNumber(date) > 1;
}

/** A daily game counts if it was begun within a day of its date, since time zones differ that much. */
export function countsForStreak(seed: string, begun: string): boolean {
  return isDaily(begun) && Math.abs(dayNumber(begun) - dayNumber(seed)) <= 1;
}
