import type { Command } from "@poker-dice/controller";
import { widthOf } from "./glyphs.js";

export type Style =
  "plain" | "bold" | "dim" | "good" | "warn" | "hint" | "held" | "button" | "chosen";

/** A run of text in one style. One with a command can be chosen. */
export interface Span {
  readonly text: string;
  readonly style?: Style;
  readonly command?: Command;
}

export type Line = readonly Span[];

export function lineWidth(line: Line): number {
  return line.reduce((width, { text }) => width + widthOf(text), 0);
}
