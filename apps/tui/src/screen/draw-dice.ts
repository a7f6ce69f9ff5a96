import { PIPS, type View } from "@poker-dice/controller";
import { pad } from "../text/glyphs.js";
import type { Canvas } from "./canvas.js";
import { MARGIN, type Send } from "./layer.js";

const TOP = 2;
const DIE_WIDTH = 9;
const PITCH = 12;
const ROLL_LEFT = 65;

export function drawDice(canvas: Canvas, view: View, send: Send): void {
  view.dice.forEach(({ face, held, advice }, position) => {
    const x = MARGIN + position * PITCH;
    const toggle = (): Promise<void> => send({ type: "toggle", position });
    const rows = [0, 3, 6].map(
      (first) =>
        ` ${[0, 1, 2].map((column) => (PIPS[face]?.includes(first + column) ? "●" : " ")).join(" ")} `,
    );
    canvas.box(
      x,
      TOP,
      rows,
      held ? "held" : face ? "plain" : "dim",
      toggle,
      held ? "╔═╗║╚╝" : undefined,
    );
    canvas.put(
      x,
      TOP + 5,
      pad(`${position + 1}${held ? " HELD" : ""}`, DIE_WIDTH, "centre"),
      held ? "bold" : "dim",
      toggle,
    );
    if (advice) canvas.put(x, TOP - 1, pad(`↓ ${advice}`, DIE_WIDTH, "centre"), "hint", toggle);
  });
  const label = ["Roll", view.rollsLeft].map((text) => pad(text, 10, "centre"));
  canvas.box(ROLL_LEFT, TOP + 1, label, view.canRoll ? "button" : "dim", () =>
    send({ type: "roll" }),
  );
}
