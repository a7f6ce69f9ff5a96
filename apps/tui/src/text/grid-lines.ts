import { GRADES, type Action, type Cell, type Grid, type Row } from "@poker-dice/controller";
import { pad, widthOf, wrap } from "./glyphs.js";
import {
  flowed,
  GRADE_STYLES,
  heading,
  linkedParagraph,
  type Link,
  type Layout,
  type Line,
  type Span,
} from "./span.js";

const GAP = 2;
const REMARK_INDENT = 4;

/** A row, as it is listed: those that it opens to follow it, indented. */
type Listed = Row & { readonly link?: Link; readonly prefix?: string; readonly isHidden?: boolean };

function list(rows: readonly Row[], layout: Layout): Listed[] {
  const { medium, toggled } = layout;
  return rows.flatMap((row, index): Listed[] => {
    const { action, table, details, isTarget = false } = row;
    if (!details) return [{ ...row, link: action && { command: action.command, table } }];
    const opens = `row ${index}`;
    const isOpen = medium !== "screen" || toggled?.has(opens) !== isTarget;
    const prefix = medium !== "screen" ? "" : isOpen ? "▾\u00a0" : "▸\u00a0";
    return [
      { ...row, prefix, link: { opens, table } },
      ...list(details, layout).map((each) => ({
        ...each,
        prefix: "\u00a0\u00a0",
        isHidden: !isOpen,
      })),
    ];
  });
}

export function gridLines(
  { title, columns, rows: given, actions = [] }: Grid,
  layout: Layout,
): Line[] {
  // Hidden rows are measured too, so that no column moves when they are shown.
  const rows = list(given, layout);
  const grid: Line[] = [
    columns.map(({ label }) => ({ text: label, style: "dim" })),
    ...rows.map(({ cells, prefix }) =>
      cells.map((cell, x) => cellSpan(cell, layout, x === 0 ? prefix : "")),
    ),
  ];
  const { widths, gap } = fit(grid, columns, layout);
  // On a screen, what is too long for its column goes on below, unless it is a player's text.
  const [header, ...body] = grid.map((row) => {
    const cells = row.map(({ text }, x) =>
      layout.medium === "screen" && !columns[x]!.free ? wrap(text, widths[x]!) : [text],
    );
    return Array.from({ length: Math.max(1, ...cells.map(({ length }) => length)) }, (_, y) =>
      row.map((cell, x) => {
        const text = pad(cells[x]![y] ?? "", widths[x]!, columns[x]!.numeric ? "right" : "left");
        return { ...cell, text: " ".repeat(x > 0 ? gap : 0) + text };
      }),
    );
  });

  const digits = Math.max(0, ...rows.map(({ action }) => numberOf(action, layout).length));
  const indent = (action?: Action): Span => ({ text: numberOf(action, layout).padStart(digits) });
  const lines = rows.flatMap((listed, y): Line[] => {
    const { strong, action, remark, rule, link, isTarget, isHidden } = listed;
    if (isHidden) return [];
    const style = strong ? "bold" : "plain";
    const [first = [], ...rest] = body[y]!;
    const row = [indent(action), ...first].map((span): Span => ({
      style,
      ...span,
      link,
      isTarget,
    }));
    const left = { text: " ".repeat(digits + REMARK_INDENT) };
    const named =
      rule && layout.medium === "screen"
        ? { text: rule.label, link: { ...link, ...rule } }
        : undefined;
    const under = linkedParagraph(remark, layout.width - left.text.length, named);
    return [
      row,
      ...rest.map((line) => line.map((span): Span => ({ style, ...span }))),
      ...under.map((line) => [left, ...line]),
    ];
  });
  return [
    ...heading(title),
    ...header!.map((line) => [indent(), ...line]),
    ...lines,
    ...actionLines(actions, layout),
  ];
}

/** Narrows the widest column until all fit. A screen first closes the gaps, and spares whole words. */
function fit(
  grid: readonly Line[],
  columns: Grid["columns"],
  { width, medium }: Layout,
): { widths: number[]; gap: number } {
  const widest = (x: number, parts: (text: string) => string[]): number =>
    Math.max(...grid.flatMap((row) => parts(row[x]?.text ?? "").map(widthOf)));
  const widths = columns.map((_, x) => widest(x, (text) => [text]));
  const total = (gap: number): number => widths.reduce((sum, each) => sum + each + gap, -gap);
  // Nothing is kept from a listener.
  if (medium === "speech" || total(GAP) <= width) return { widths, gap: GAP };
  const gap = medium === "screen" ? 1 : GAP;
  const least = columns.map(({ free }, x) =>
    medium === "screen" && !free ? widest(x, (text) => text.split(" ")) : 0,
  );
  while (total(gap) > width) {
    const loose = widths.map((each, x) => (each > least[x]! ? each + width : each));
    widths[loose.indexOf(Math.max(...loose))]!--;
  }
  return { widths, gap };
}

/** Buttons on a screen, a numbered list for a listener, and nothing in print. */
export function actionLines(actions: readonly Action[], layout: Layout): Line[] {
  if (layout.medium === "speech")
    return actions.map((action) => [{ text: numberOf(action, layout) + action.label }]);
  const buttons = actions.map((action): Line => [
    { text: `[ ${action.label} ]`, style: "bold", link: action },
  ]);
  return layout.medium === "screen" ? flowed(buttons, layout.width) : [];
}

function numberOf(action: Action | undefined, { choices }: Layout): string {
  return action && choices ? `${choices.indexOf(action) + 1}. ` : "";
}

function cellSpan(cell: Cell, { medium }: Layout, prefix = ""): Span {
  if (typeof cell === "string") return { text: prefix + cell };
  const { dice = [], grade } = cell;
  const text = prefix + `${cell.text} ${dice.join("\u00a0")}`.trim();
  if (!grade || medium === "speech") return { text };
  return { text: `${GRADES[grade].mark}\u00a0${text}`, style: GRADE_STYLES[grade] };
}
