import type { Action, Grade } from "@poker-dice/controller";
import { widthOf, wrap } from "./glyphs.js";

export type Style =
  | "plain"
  | "bold"
  | "dim"
  | "good"
  | "warn"
  | "slip"
  | "bad"
  | "hint"
  | "held"
  | "strip"
  | "chosen";

export const GRADE_STYLES: Readonly<Record<Grade, Style>> = {
  best: "good",
  slip: "slip",
  error: "warn",
  blunder: "bad",
};

/** A run of text in one style. One with an action can be chosen. */
export interface Span {
  readonly text: string;
  readonly style?: Style;
  readonly action?: Action;
  /** Choosing it opens or closes the row of this name, in place of the action. */
  readonly opens?: string;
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

export function linksOf(lines: readonly Line[]): Link[] {
  return lines.flatMap((all, line) =>
    all.flatMap(({ action }, index) => {
      if (!action || all[index - 1]?.action === action) return [];
      const spans = all.filter((span) => span.action === action);
      return { action, spans, line, left: lineWidth(all.slice(0, index)) };
    }),
  );
}
