import { dateOf, dayNumber, seedOf } from "../base/days.js";
import { count, sentences } from "../base/words.js";
import type { Action, HistoryPlace } from "../model/command.js";
import { text, type Block, type Day } from "../model/page.js";
import { bestStreak, streakOf, type Dailies } from "./streak.js";

const WEEKS = 5;
const WEEKDAYS = ["Su", "Mo", "Tu", "We", "Th", "Fr", "Sa"];

/** Older engines have the property, newer ones the method, and some neither. */
interface LocaleWeek {
  readonly weekInfo?: { readonly firstDay: number };
  getWeekInfo?(): { readonly firstDay: number };
}

/** The streak, and a calendar in which any day up to today can be chosen. */
export function dailyBlocks(dailies: Dailies, today: string, place: HistoryPlace): Block[] {
  const now = dayNumber(today);
  const back = place.weeks ?? 0;
  const weekStart = firstWeekday();
  const first = now - dateOf(now - weekStart).getUTCDay() - (back + WEEKS - 1) * 7;
  const last = Math.min(now, first + WEEKS * 7 - 1);
  const played = [...dailies.finished].filter((day) => day >= first && day <= last).length;
  const turn = (label: string, weeks: number): Action[] =>
    weeks < 0
      ? []
      : [{ label, command: { type: "show", pages: [{ ...place, kind: "history", weeks }] } }];
  const months = [first, last].map((day) =>
    dateOf(day).toLocaleString("en", { month: "long", year: "numeric", timeZone: "UTC" }),
  );
  return [
    text(streakLine(dailies, today), "Daily games"),
    {
      kind: "calendar",
      title: months.join(" to ").replace(/ (\d+)(?= to .* \1)/, ""),
      summary: `You finished the daily game on ${played} of ${back > 0 ? "these" : "the last"} ${last - first + 1} days.`,
      weekdays: [...WEEKDAYS.slice(weekStart), ...WEEKDAYS.slice(0, weekStart)],
      weeks: Array.from({ length: WEEKS }, (_, week) =>
        WEEKDAYS.map((_, weekday) => dayCell(first + week * 7 + weekday, now, dailies)),
      ),
      actions: [...turn("Earlier", back + WEEKS), ...turn("Later", back - WEEKS)],
    },
  ];
}

/** The day on which the player's week starts, from 0 for Sunday. Monday, if `Intl` does not know. */
function firstWeekday(): number {
  const locale = new Intl.Locale(new Intl.DateTimeFormat().resolvedOptions().locale) as LocaleWeek;
  return ((locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? 1) % 7;
}

function streakLine({ finished, counted }: Dailies, today: string): string {
  const now = dayNumber(today);
  const streak =
    counted.size > 0 &&
    `Your streak is ${count(streakOf(counted, today), "day")}, and your best ${count(bestStreak(counted), "day")}.`;
  if (finished.has(now) && !counted.has(now))
    return sentences(
      streak,
      "You played today's game on another day. Play it again, and it counts.",
    );
  if (!streak) return "Finish today's game to start a streak, or choose any day to play it.";
  return sentences(
    streak,
    counted.has(now - 2) && !counted.has(now - 1)
      ? "Begin yesterday's game today, and it still counts."
      : "Choose any day to play it, or to see its result.",
  );
}

function dayCell(day: number, now: number, { finished, counted }: Dailies): Day | undefined {
  if (day > now) return undefined;
  const date = seedOf(day);
  const played = counted.has(day) ? "counts" : finished.has(day) ? "late" : undefined;
  const words = { counts: ", played", late: ", played on another day" };
  return {
    date,
    day: dateOf(day).getUTCDate(),
    played,
    today: day === now,
    action: {
      label: date + (played ? words[played] : ""),
      command: { type: "open", page: { kind: "day", date } },
    },
  };
}
