import type { Action, Block, Cell, Figures, Page, Table } from "@poker-dice/controller";
import { chartLines } from "./chart-lines.js";
import { pad, showable, widthOf } from "./glyphs.js";
import { lineWidth, linksOf, paragraph, type Line, type Span } from "./span.js";

const GAP = 2;
const PAIR_GAP = 6;
const TEXT_WIDTH = 78;

export interface Layout {
  readonly width: number;
  /** Without charts the page is for listening to: each is described, and nothing is side by side. */
  readonly charts: boolean;
}

/** A page as plain text, with no escape sequences and nothing to choose. */
export function pageText({ title, blocks }: Page, { charts }: Pick<Layout, "charts">): string {
  return textOf(title, blockLines(blocks, { width: TEXT_WIDTH, charts }));
}

/** A page for listening to, with a number before each thing that can be chosen. */
export function spokenPage({ title, blocks, actions = [] }: Page): {
  text: string;
  choices: Action[];
} {
  const body = blockLines(blocks, { width: TEXT_WIDTH, charts: false });
  const lines = [...body, ...actions.map((action) => [{ text: action.label, action }])];
  const choices = linksOf(lines).map(({ action }) => action);
  const numbered = lines.map((line) =>
    line.map(({ text, action }) => ({
      text: action ? `${choices.indexOf(action) + 1}. ${text}` : text,
    })),
  );
  if (choices.length > 0) numbered.push([], [{ text: "Type a number to choose, or back." }]);
  return { text: textOf(title, numbered), choices };
}

function textOf(title: string, lines: readonly Line[]): string {
  return [title, "", ...lines.map((line) => line.map(({ text }) => text).join(""))]
    .map((line) => showable(line).trimEnd())
    .join("\n");
}

export function blockLines(blocks: readonly Block[], layout: Layout): Line[] {
  return blocks.flatMap((block, index) => [...(index > 0 ? [[]] : []), ...linesOf(block, layout)]);
}

function linesOf(block: Block, layout: Layout): Line[] {
  switch (block.kind) {
    case "text":
      return [...heading(block.title), ...paragraph(block.text, layout.width)];
    case "figures":
      return [figuresLine(block)];
    case "chart":
      return layout.charts
        ? chartLines(block, layout.width)
        : paragraph(block.summary, layout.width);
    case "table":
      return tableLines(block, layout.width);
    case "pair":
      return layout.charts ? sideBySide(block.blocks, layout) : blockLines(block.blocks, layout);
  }
}

function heading(title: string | undefined): Line[] {
  return title ? [[{ text: title, style: "bold" }]] : [];
}

function figuresLine({ figures }: Figures): Line {
  return figures.flatMap(({ label, value, operator }, index): Span[] => [
    {
      text: `${operator ? ` ${operator} ` : index > 0 ? "    " : ""}${operator ? label.toLowerCase() : label} `,
    },
    { text: value, style: "bold" },
  ]);
}

function sideBySide(blocks: readonly Block[], layout: Layout): Line[] {
  const width = (layout.width - PAIR_GAP) >> 1;
  const [left = [], right = []] = blocks.map((block) => linesOf(block, { ...layout, width }));
  return Array.from({ length: Math.max(left.length, right.length) }, (_, y) => [
    ...(left[y] ?? []),
    { text: " ".repeat(Math.max(0, width + PAIR_GAP - lineWidth(left[y] ?? []))) },
    ...(right[y] ?? []),
  ]);
}

function tableLines({ title, columns, rows, actions = [] }: Table, width: number): Line[] {
  const texts = [
    columns.map(({ label }) => label),
    ...rows.map(({ cells }) => cells.map(cellText)),
  ];
  const widths = columns.map((_, x) => Math.max(...texts.map((row) => widthOf(row[x] ?? ""))));
  // The widest column gives way: a long seed, as a rule.
  while (widths.reduce((sum, each) => sum + each + GAP, -GAP) > width)
    widths[widths.indexOf(Math.max(...widths))]!--;
  const [header, ...body] = texts.map((row) =>
    row
      .map((text, x) => pad(text, widths[x]!, columns[x]!.numeric ? "right" : "left"))
      .join(" ".repeat(GAP)),
  );
  const buttons = actions.flatMap((action): Span[] => [
    { text: `[ ${action.label} ]`, style: "bold", action },
    { text: " " },
  ]);
  return [
    ...heading(title),
    [{ text: header!, style: "dim" }],
    ...rows.map(({ strong, action }, y): Line => [
      { text: body[y]!, style: strong ? "bold" : "plain", action },
    ]),
    ...(buttons.length > 0 ? [buttons] : []),
  ];
}

function cellText(cell: Cell): string {
  return typeof cell === "string" ? cell : [cell.text, ...cell.dice].join(" ").trim();
}
