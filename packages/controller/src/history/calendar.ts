import { count } from "../base/words.js";
import { text, type Block } from "../model/page.js";
import { bestStreak, dateOf, dayNumber, streakOf } from "./streak.js";

const WEEKS = 5;
const WEEKDAYS = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"];

export function dailyBlocks(days: ReadonlySet<number>, today: string): Block[] {
  if (days.size === 0)
    return [text("Finish a daily game on its own day to start a streak.", "Daily games")];
  const now = dayNumber(today);
  const first = now - ((dateOf(now).getUTCDay() + 6) % 7) - (WEEKS - 1) * 7;
  const shown = [...days].filter((day) => day >= first && day <= now).length;
  return [
    text(
      `Your streak is ${count(streakOf(days, today), "day")}, and your best ${count(bestStreak(days), "day")}.`,
      "Daily games",
    ),
    {
      kind: "calendar",
      title: [
        ...new Set(
          [first, now].map((day) =>
            dateOf(day).toLocaleString("en", { month: "long", timeZone: "UTC" }),
          ),
        ),
      ].join(" to "),
      summary: `You finished the daily game on ${shown} of the last ${now - first + 1} days.`,
      weekdays: WEEKDAYS,
      weeks: Array.from({ length: WEEKS }, (_, week) =>
        WEEKDAYS.map((_, weekday) => {
          const day = first + week * 7 + weekday;
          return day > now
            ? undefined
            : { day: dateOf(day).getUTCDate(), played: days.has(day), today: day === now };
        }),
      ),
    },
  ];
}
