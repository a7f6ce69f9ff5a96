import type { Calendar } from "@poker-dice/controller";
import { actionLines } from "./grid-lines.js";
import { heading, paragraph, type Layout, type Line, type Span } from "./span.js";

const SIGNS = { counts: "●", late: "○" };

export function calendarLines(calendar: Calendar, layout: Layout): Line[] {
  const { title, summary, weekdays, weeks, actions } = calendar;
  // A number for each day would bury the page's other choices.
  if (layout.medium === "speech")
    return paragraph(
      `${summary} For any one, type day and its date, as in: day ${weeks[0]![0]!.date}`,
      layout.width,
    );

  const days = weeks.map((week) =>
    week.map((each): Span => {
      const { day = "", played, today, action } = each ?? {};
      const text = `${day}`.padStart(2) + (played ? SIGNS[played] : " ");
      return {
        text: today ? `[${text}]` : ` ${text} `,
        style: played ? "good" : "plain",
        link: action,
      };
    }),
  );
  const isLate = weeks.flat().some((day) => day?.played === "late");
  const legend = ` ${SIGNS.counts} played   ${isLate ? `${SIGNS.late} played on another day   ` : ""}[ ] today`;
  return [
    ...heading(title),
    [{ text: weekdays.map((name) => ` ${name.slice(0, 2).padStart(2)}  `).join(""), style: "dim" }],
    ...days,
    [{ text: legend, style: "dim" }],
    ...actionLines(actions, layout),
  ];
}
