import { GRADES, type Action, type Cell, type Grid } from "@poker-dice/controller";
import { pad, widthOf } from "./glyphs.js";
import { GRADE_STYLES, heading, paragraph, type Layout, type Line, type Span } from "./span.js";

const GAP = 2;
const BAR_WIDTH = 20;
const REMARK_INDENT = 4;

export function gridLines({ title, columns, rows, actions = [] }: Grid, layout: Layout): Line[] {
  const grid: Line[] = [
    columns.map(({ label }) => ({ text: label, style: "dim" })),
    ...rows.map(({ cells }) => cells.map((cell) => cellSpan(cell, layout))),
  ];
  const widths = columns.map((_, x) => Math.max(...grid.map((row) => widthOf(row[x]?.text ?? ""))));
  const total = (): number => widths.reduce((sum, each) => sum + each + GAP, -GAP);
  // The widest column gives way: a long seed, as a rule. Nothing is kept from a listener.
  while (layout.medium !== "speech" && total() > layout.width)
    widths[widths.indexOf(Math.max(...widths))]!--;
  const [header, ...body] = grid.map((row) =>
    row.map((cell, x) => {
      const text = pad(cell.text, widths[x]!, columns[x]!.numeric ? "right" : "left");
      return { ...cell, text: " ".repeat(x > 0 ? GAP : 0) + text };
    }),
  );

  const digits = Math.max(0, ...rows.map(({ action }) => numberOf(action, layout).length));
  const indent = (action?: Action): Span => ({ text: numberOf(action, layout).padStart(digits) });
  const lines = rows.flatMap(({ cells, strong, action, remark }, y): Line[] => {
    const style = strong ? "bold" : "plain";
    const row = [indent(action), ...body[y]!].map((span): Span => ({ style, ...span, action }));
    const left = { text: " ".repeat(digits + REMARK_INDENT) };
    const under = paragraph(remark, layout.width - left.text.length, "dim");
    const bars = layout.medium === "speech" ? [] : cells.flatMap(barOf);
    return [[...row, ...bars], ...under.map((line) => [left, ...line])];
  });
  return [...heading(title), [indent(), ...header!], ...lines, ...actionLines(actions, layout)];
}

/** Buttons on a screen, a numbered list for a listener, and nothing in print. */
export function actionLines(actions: readonly Action[], layout: Layout): Line[] {
  if (layout.medium === "speech")
    return actions.map((action) => [{ text: numberOf(action, layout) + action.label }]);
  const buttons = actions.flatMap((action): Span[] => [
    { text: `[ ${action.label} ]`, style: "bold", action },
    { text: " " },
  ]);
  return layout.medium === "screen" && actions.length > 0 ? [buttons] : [];
}

function numberOf(action: Action | undefined, { choices }: Layout): string {
  return action && choices ? `${choices.indexOf(action) + 1}. ` : "";
}

function cellSpan(cell: Cell, { medium }: Layout): Span {
  if (typeof cell === "string") return { text: cell };
  const { dice = [], grade } = cell;
  const text = [cell.text, ...dice].join(" ").trim();
  if (!grade || medium === "speech") return { text };
  return { text: `${GRADES[grade].mark} ${text}`, style: GRADE_STYLES[grade] };
}

function barOf(cell: Cell): Line {
  if (typeof cell === "string" || !cell.share) return [];
  return [{ text: ` ${"█".repeat(Math.ceil(cell.share * BAR_WIDTH))}`, style: "warn" }];
}
