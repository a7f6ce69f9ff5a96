import type { View } from "@poker-dice/controller";
import { clip, widthOf, wrap } from "../text/glyphs.js";
import type { Style } from "../text/span.js";
import type { Canvas } from "./canvas.js";
import { INNER_WIDTH, MARGIN, type Send } from "./layer.js";

/** The row below the scorecard. It stays empty unless the messages need it. */
const TOP = 17;
const ROWS = 5;

/** The status line, any hint and notice, and below them the seed. */
export function drawMessages(canvas: Canvas, view: View, send: Send): void {
  const { notice, status, news, refused, hint } = view;
  const linesOf = (text: string | undefined, style: Style): { text: string; style: Style }[] =>
    wrap(text ?? "", INNER_WIDTH).map((line) => ({ text: line, style }));
  const lines = [
    ...linesOf(!hint || news ? status : undefined, refused ? "warn" : "plain"),
    ...linesOf(hint && `Hint: ${hint.title}`, "hint"),
    ...linesOf(hint?.reason, "plain"),
    ...linesOf(hint?.others, "dim"),
    ...linesOf(notice, "warn"),
  ].slice(0, ROWS);

  lines.forEach(({ text, style }, row) => {
    const y = TOP + (lines.length < ROWS ? 1 : 0) + row;
    const end = canvas.put(MARGIN, y, text, style);
    if (style !== "hint") return;
    const apply = { label: "a Apply", act: () => send({ type: "apply-hint" }) };
    canvas.put(canvas.buttons(end + 2, y, [apply], -1), y, hint?.note ?? "", "dim");
  });

  const practice = view.practice ? `   ${view.practice}` : "";
  const seed = clip(`Seed ${view.seedLabel}`, INNER_WIDTH - widthOf(practice));
  canvas.put(MARGIN, TOP + ROWS, seed + practice, "dim");
}
