import type { Action, Command, Grade, Row } from "@poker-dice/controller";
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

/** Something on a page that can be chosen. The spans that share one are chosen together. */
export interface Link {
  readonly command?: Command;
  /** Choosing it opens or closes the row of this name. */
  readonly opens?: string;
  /** What a wide window shows beside it while it is chosen. */
  readonly table?: Row["table"];
}

/** A run of text in one style. */
export interface Span {
  readonly text: string;
  readonly style?: Style;
  /** What a click on it does. */
  readonly act?: Act;
  readonly link?: Link;
  /** The page opens with its line in view. */
  readonly isTarget?: boolean;
  /** It is in the second of two columns. */
  readonly isBeside?: boolean;
}

export type Line = readonly Span[];

export interface Layout {
  readonly width: number;
  /** In speech a picture is described, and nothing is side by side. In print nothing can be chosen. */
  readonly medium: "screen" | "print" | "speech";
  /** Where things are chosen by number: all of them, in order. */
  readonly choices?: readonly Action[];
  /** The rows that the player has opened on a screen, or closed if the page began with them open. */
  readonly toggled?: ReadonlySet<string>;
}

export function heading(title: string | undefined, isTarget?: boolean): Line[] {
  return title ? [[{ text: title, style: "bold", isTarget }]] : [];
}

export function lineWidth(line: Line): number {
  return line.reduce((width, { text }) => width + widthOf(text), 0);
}

export function paragraph(text: string | undefined, width: number, style?: Style): Line[] {
  return wrap(text ?? "", width).map((line) => [{ text: line, style }]);
}

/** A paragraph in which some words, kept on one line, can be chosen. */
export function linkedParagraph(
  text: string | undefined,
  width: number,
  words: Span | undefined,
  style?: Style,
): Line[] {
  if (!words) return paragraph(text, width, style);
  const whole = words.text.replaceAll(" ", "\u00a0");
  return wrap(text?.replace(words.text, () => whole) ?? "", width).map((line) => {
    const at = line.indexOf(whole);
    if (at < 0) return [{ text: line, style }];
    return [
      { text: line.slice(0, at), style },
      { style: "link", ...words },
      { text: line.slice(at + whole.length), style },
    ];
  });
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
