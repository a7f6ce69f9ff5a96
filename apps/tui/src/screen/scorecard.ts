import type { Card, CardRow, Category } from "@poker-dice/controller";
import { pad } from "../text/glyphs.js";
import type { Line, Style } from "../text/span.js";
import type { Element } from "./blessed.js";
import { MARGIN, put, putBar, type Sends } from "./elements.js";

const [PITCH, COLUMN_WIDTH, POINTS_WIDTH, BAR_WIDTH] = [40, 34, 4, 8];

const POINTS_STYLES: Readonly<Record<CardRow["state"], Style>> = {
  open: "plain",
  offer: "good",
  zero: "dim",
  taken: "bold",
};

/** The rows that the card takes: its headings, and its longer column. The bonus ends the first. */
export function cardHeight({ columns }: Card): number {
  return 1 + Math.max(...columns.map(({ rows }, column) => rows.length + (column === 0 ? 1 : 0)));
}

export function drawCard(parent: Element, card: Card, sends: Sends, cursor?: Category): void {
  card.columns.forEach(({ title, rows }, column) => {
    const left = MARGIN + column * PITCH;
    put(parent, { left }, [
      { text: `${title} `, style: "bold" },
      { text: "─".repeat(COLUMN_WIDTH - title.length - 1), style: "dim" },
    ]);
    rows.forEach((row, index) => {
      const score = sends({ type: "score", category: row.category });
      put(parent, { left: left - 2, top: 1 + index }, rowLine(row, row.category === cursor), score);
    });
  });

  const { progress, points, share, pace = "", isAhead } = card.bonus;
  const top = 1 + card.columns[0]!.rows.length;
  // Once the bonus is settled, its points take the bar's room.
  const isOpen = points === undefined;
  const label = `Bonus ${isOpen ? `${" ".repeat(BAR_WIDTH)} ` : ""}${progress} `;
  const rest = COLUMN_WIDTH - label.length - (isOpen ? 0 : POINTS_WIDTH);
  put(parent, { left: MARGIN, top }, [
    { text: label },
    {
      text: pad(pace, rest, isOpen ? "right" : "left"),
      style: isAhead ? "good" : isOpen ? "warn" : "dim",
    },
    { text: isOpen ? "" : pad(`${points}`, POINTS_WIDTH, "right"), style: "bold" },
  ]);
  if (isOpen) putBar(parent, { left: MARGIN + 6, top, width: BAR_WIDTH }, share);
}

function rowLine({ label, state, points, hinted, latest }: CardRow, chosen: boolean): Line {
  const tag = hinted ? "(hint)" : "";
  const style = (other: Style): Style => (chosen ? "chosen" : latest ? "held" : other);
  return [
    { text: chosen ? "> " : "  ", style: "bold" },
    {
      text: pad(label, COLUMN_WIDTH - POINTS_WIDTH - tag.length),
      style: style(state === "taken" ? "dim" : "plain"),
    },
    { text: tag, style: style("hint") },
    { text: pad(points, POINTS_WIDTH, "right"), style: style(POINTS_STYLES[state]) },
  ];
}
