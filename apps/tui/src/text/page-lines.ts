import type { Action, Block, Figures, Page } from "@poker-dice/controller";
import { calendarLines } from "./calendar-lines.js";
import { chartLines } from "./chart-lines.js";
import { showable } from "./glyphs.js";
import {
  beside,
  heading,
  lineWidth,
  paragraph,
  type Layout,
  type Line,
  type Span,
} from "./span.js";
import { ruleLines } from "./rule-lines.js";
import { actionLines, gridLines } from "./grid-lines.js";

const PAIR_GAP = 6;
const TEXT_WIDTH = 78;
/** The least width for which the pages are made. */
const COLUMN_WIDTH = 74;

/** A page as plain text, with no escape sequences and nothing to choose. */
export function pageText({ title, blocks }: Page, width = TEXT_WIDTH): string {
  return textOf(title, blockLines(blocks, { width, medium: "print" }));
}

/** A page for listening to, with a number before each thing that can be chosen. */
export function spokenPage({ title, blocks, field, actions = [] }: Page): {
  text: string;
  choices: Action[];
} {
  const choices = [...blocks.flatMap(actionsOf), ...actions];
  const layout: Layout = { width: TEXT_WIDTH, medium: "speech", choices };
  const lines = blockLines(blocks, layout);
  if (field)
    lines.push([{ text: `Type ${field.label.toLowerCase()} and then the text, or back.` }]);
  if (choices.length > 0)
    lines.push([], ...actionLines(actions, layout), [
      { text: "Type a number to choose, or back." },
    ]);
  return { text: textOf(title, lines), choices };
}

function actionsOf(block: Block): Action[] {
  if (block.kind === "pair") return block.blocks.flatMap(actionsOf);
  if (block.kind === "rules") return block.rules.map(({ action }) => action);
  if (block.kind !== "grid") return [];
  const rows = block.rows.flatMap((row) => [row, ...(row.details ?? [])]);
  return [...rows.flatMap(({ action }) => action ?? []), ...(block.actions ?? [])];
}

function textOf(title: string, lines: readonly Line[]): string {
  return [title, "", ...lines.map((line) => line.map(({ text }) => text).join(""))]
    .map((line) => showable(line).trimEnd())
    .join("\n");
}

/** A page's blocks on a screen: in two columns as even as can be, if there is room. */
export function screenLines(
  blocks: readonly Block[],
  width: number,
  toggled: Layout["toggled"],
): Line[] {
  const half = (width - PAIR_GAP) >> 1;
  if (half < COLUMN_WIDTH) return blockLines(blocks, { width, medium: "screen", toggled });
  const parts = blocks.map((block) => [
    ...linesOf(block, { width: half, medium: "screen", toggled }),
    [],
  ]);
  // Text stays with the block that follows it, which it introduces.
  const [left = [], right = []] = blocks
    .flatMap((block, index) =>
      block.kind === "text" && index < blocks.length - 1 ? [] : index + 1,
    )
    .map((end) => [parts.slice(0, end).flat(), parts.slice(end).flat()] as const)
    .reduce((best, each) => (height(each) < height(best) ? each : best));
  return inColumns(left, right, half + PAIR_GAP).slice(0, -1);
}

function blockLines(blocks: readonly Block[], layout: Layout): Line[] {
  return blocks.flatMap((block, index) => [...(index > 0 ? [[]] : []), ...linesOf(block, layout)]);
}

function linesOf(block: Block, layout: Layout): Line[] {
  const { width, medium } = layout;
  const prose = (text: string): Line[] => paragraph(text, width);
  switch (block.kind) {
    case "text":
      return [...heading(block.title, block.isTarget), ...prose(block.text)];
    case "figures":
      return figureLines(block, width);
    case "quote":
      // A line that is to be copied from a stream stays whole.
      return block.lines.flatMap((line) =>
        paragraph(line, medium === "screen" ? width : Infinity, "bold"),
      );
    case "chart":
      return medium === "speech" ? prose(block.summary) : chartLines(block, width);
    case "calendar":
      return calendarLines(block, layout);
    case "grid":
      return gridLines(block, layout);
    case "rules":
      return ruleLines(block, layout);
    case "pair":
      return (
        (medium !== "speech" && sideBySide(block.blocks, layout)) ||
        blockLines(block.blocks, layout)
      );
  }
}

function figureLines({ figures }: Figures, width: number): Line[] {
  const lines: Span[][] = [[]];
  for (const { label, value, operator } of figures) {
    const name = operator ? `${operator} ${label.toLowerCase()} ` : `${label} `;
    const figure: Line = [{ text: name }, { text: value, style: "bold" }];
    const gap = { text: lines[0]!.length === 0 ? "" : operator ? " " : "    " };
    if (lineWidth([...lines.at(-1)!, gap, ...figure]) > width) lines.push([...figure]);
    else lines.at(-1)!.push(gap, ...figure);
  }
  return lines;
}

/** Nothing, if either would have to be cut short. A chart takes the room that it is given. */
function sideBySide(blocks: readonly Block[], layout: Layout): Line[] | undefined {
  const half = (layout.width - PAIR_GAP) >> 1;
  const [left = [], right = []] = blocks.map((block) =>
    linesOf(block, block.kind === "chart" ? { ...layout, width: half } : layout),
  );
  const [leftWidth = 0, rightWidth = 0] = [left, right].map((side) =>
    Math.max(0, ...side.map(lineWidth)),
  );
  const start =
    Math.max(leftWidth, Math.min(half, layout.width - PAIR_GAP - rightWidth)) + PAIR_GAP;
  return start + rightWidth > layout.width ? undefined : inColumns(left, right, start);
}

function inColumns(left: readonly Line[], right: readonly Line[], start: number): Line[] {
  return beside(
    [left, right.map((line) => line.map((span) => ({ ...span, isBeside: true })))],
    start,
  );
}

function height(columns: readonly (readonly Line[])[]): number {
  return Math.max(...columns.map(({ length }) => length));
}
