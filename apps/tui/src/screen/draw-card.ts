import type { Card, CardRow, Category } from "@poker-dice/controller";
import { pad } from "../text/glyphs.js";
import type { Style } from "../text/span.js";
import type { Canvas } from "./canvas.js";
import { MARGIN, type Send } from "./layer.js";

const TOP = 9;
const PITCH = 40;
const COLUMN_WIDTH = 34;
const POINTS_WIDTH = 4;
const BAR_WIDTH = 10;

const POINTS_STYLES: Readonly<Record<CardRow["state"], Style>> = {
  open: "plain",
  offer: "good",
  zero: "dim",
  taken: "bold",
};

export function drawCard(
  canvas: Canvas,
  { columns, bonus }: Card,
  cursor: Category | undefined,
  send: Send,
): void {
  columns.forEach(({ title, rows }, column) => {
    const x = MARGIN + column * PITCH;
    canvas.put(x, TOP, `${title} `, "bold");
    canvas.put(x + title.length + 1, TOP, "─".repeat(COLUMN_WIDTH - title.length - 1), "dim");
    rows.forEach(({ category, label, state, points, hinted }, index) => {
      const y = TOP + 1 + index;
      const score = (): Promise<void> => send({ type: "score", category });
      const chosen = category === cursor;
      if (chosen) canvas.put(x - 2, y, "> ", "bold", score);
      const end = canvas.put(
        x,
        y,
        pad(label, COLUMN_WIDTH - POINTS_WIDTH),
        chosen ? "chosen" : state === "taken" ? "dim" : "plain",
        score,
      );
      canvas.put(
        end,
        y,
        pad(points, POINTS_WIDTH, "right"),
        chosen ? "chosen" : POINTS_STYLES[state],
        score,
      );
      if (hinted) canvas.put(end - 6, y, "(hint)", chosen ? "chosen" : "hint", score);
    });
  });

  const y = TOP + 1 + columns[0]!.rows.length;
  const filled = Math.floor(bonus.share * BAR_WIDTH);
  let x = canvas.put(MARGIN, y, "Bonus  ");
  x = canvas.put(x, y, "█".repeat(filled), "good");
  x = canvas.put(x, y, "░".repeat(BAR_WIDTH - filled), "dim");
  canvas.put(x + 2, y, bonus.progress);
  if (bonus.points !== undefined)
    canvas.put(
      MARGIN + COLUMN_WIDTH - POINTS_WIDTH,
      y,
      pad(`${bonus.points}`, POINTS_WIDTH, "right"),
      "bold",
    );
}
