import type { Action } from "@poker-dice/controller";
import { widthOf, wrap } from "./glyphs.js";

export type Style = "plain" | "bold" | "dim" | "good" | "warn" | "hint" | "held" | "chosen";

/** A run of text in one style. One with an action can be chosen. */
export interface Span {
  readonly text: string;
  readonly style?: Style;
  readonly action?: Action;
}

export type Line = readonly Span[];

/** The spans that share an action, and where they start. */
export interface Link {
  readonly action: Action;
  readonly spans: Line;
  readonly line: number;
  readonly left: number;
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
