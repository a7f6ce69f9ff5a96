import type { Action, Command, Grade, Grid } from "@poker-dice/controller";
import { widthOf, wrap } from "./glyphs.js";
import type { Style } from "./theme.js";

export const GRADE_STYLES: Readonly<Record<Grade, Style>> = {
  best: "good",
  slip: "slip",
  error: "warn",
  blunder: "bad",
};

/** What a key or a click does. Input waits for it, so the next key meets the screen it left. */
export type Act = Command | (() => unknown);

/** A run of text in one style. One with an action can be chosen. */
export interface Span {
  readonly text: string;
  readonly style?: Style;
  readonly action?: Action;
  /** What a click on it does. */
  readonly act?: Act;
  /** Choosing it opens or closes the row of this name, in place of the action. */
  readonly opens?: string;
  /** What a wide window shows beside it while it is chosen. */
  readonly table?: Grid["rows"][number]["table"];
}

export type Line = readonly Span[];

/** The spans that share an action, and where they start. */
export interface Link {
  readonly action: Action;
  readonly spans: Line;
  readonly line: number;
  readonly left: number;
}

export interface Layout {
  readonly width: number;
  /** In speech a picture is described, and nothing is side by side. In print nothing can be chosen. */
  readonly medium: "screen" | "print" | "speech";
  /** Where things are chosen by number: all of them, in order. */
  readonly choices?: readonly Action[];
  /** The rows that have been opened on a screen. */
  readonly opened?: ReadonlySet<string>;
}

export function heading(title: string | undefined): Line[] {
  return title ? [[{ text: title, style: "bold" }]] : [];
}

export function lineWidth(line: Line): number {
  return line.reduce((width, { text }) => width + widthOf(text), 0);
}

export function paragraph(text: string | undefined, width: number, style?: Style): Line[] {
  return wrap(text ?? "", width).map((line) => [{ text: line, style }]);
}

export function spaces(count: number): Span {
  return { text: " ".repeat(Math.max(0, count)) };
}

export function blankLines(count: number): Line[] {
  return Array.from({ length: count }, () => []);
}

/** Lines end to end, with a gap between them. */
export function joined(lines: readonly Line[], gap = 2): Line {
  return lines.flatMap((line, index) => (index > 0 ? [spaces(gap), ...line] : line));
}

/** Short lines end to end, on as few lines of this width as will hold them. */
export function flowed(parts: readonly Line[], width: number): Line[] {
  return parts.reduce<Line[]>((lines, part) => {
    const longer = joined([...lines.slice(-1), part], 1);
    return lineWidth(longer) <= width ? [...lines.slice(0, -1), longer] : [...lines, part];
  }, []);
}

export function centred(line: Line, width: number): Line {
  return [spaces((width - lineWidth(line)) >> 1), ...line];
}

/** Columns of lines side by side, each starting `pitch` cells after the last. */
export function beside(columns: readonly (readonly Line[])[], pitch: number): Line[] {
  return Array.from({ length: Math.max(...columns.map(({ length }) => length)) }, (_, y) =>
    columns.reduce<Line>(
      (line, column, x) => [...line, spaces(x * pitch - lineWidth(line)), ...(column[y] ?? [])],
      [],
    ),
  );
}

export function linksOf(lines: readonly Line[]): Link[] {
  return lines.flatMap((all, line) =>
    all.flatMap(({ action }, index) => {
      if (!action || all[index - 1]?.action === action) return [];
      const spans = all.filter((span) => span.action === action);
      return { action, spans, line, left: lineWidth(all.slice(0, index)) };
    }),
  );
}
