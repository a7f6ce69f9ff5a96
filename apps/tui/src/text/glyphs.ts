import { printable } from "@poker-dice/controller";
import { eastAsianWidth } from "get-east-asian-width";

const { LC_ALL, LC_CTYPE, LANG } = process.env;
export const UNICODE: boolean =
  process.platform === "win32" || /utf-?8/i.test(LC_ALL || LC_CTYPE || LANG || "");

/** The Linux console's fonts have lines and a full block, but few other shapes. */
export const IS_CONSOLE: boolean = /^linux/.test(process.env.TERM ?? "");
/** Whether pictures can be made of parts of cells. */
export const HAS_BLOCKS: boolean = UNICODE && !IS_CONSOLE;

/** Text that is shown as it is, a character to a cell. Nearly all of ours is. */
const SIMPLE = UNICODE ? /^[ -~↑↓·─-●]*$/ : /^[ -~]*$/;

/** Each ASCII stand-in, and the characters that it stands in for. */
const STAND_INS = Object.entries({
  "+": "┌┐└┘",
  "#": "█▇",
  "-": "─−–·▃",
  "=": "━▄▅▆",
  "|": "│",
  o: "●🟢",
  "~": "○🟨",
  x: "✕❌×",
  "+/-": "±",
  ".": "░▂",
  _: "▁",
  "^": "▲↑🔶",
  v: "↓▾",
  ">": "›▸",
  "...": "…",
  '"': "“”",
});

export function standIn(char: string): string | undefined {
  return STAND_INS.find(([, chars]) => chars.includes(char))?.[0];
}

/** Text as this terminal can show it: no control characters, and ASCII unless the locale is UTF-8. */
export function showable(text: string): string {
  return wrappable(text).replaceAll("\u00a0", " ");
}

/** The same, but still with its no-break spaces. */
function wrappable(text: string): string {
  if (SIMPLE.test(text)) return text;
  // Terminals disagree on the width of joined emoji, so they are shown apart.
  const safe = printable(text).replace(/\p{Default_Ignorable_Code_Point}/gu, "");
  return UNICODE ? safe : safe.replace(/[^ -~\u00a0]/gu, (char) => standIn(char) ?? "?");
}

/** Showable text as the characters that fill cells, each with its accents. */
function cellsOf(text: string): string[] {
  if (SIMPLE.test(text)) return [...text];
  return wrappable(text).match(/\P{M}\p{M}*/gu) ?? [];
}

/**
 * An Indic vowel sign that stands beside its letter takes a cell, in `wcwidth` as in blessed. The
 * string-width package counts a whole conjunct as one, and so disagrees with both.
 */
export function cellWidth(char: string): number {
  return eastAsianWidth(char.codePointAt(0) ?? 0) + (char.match(/(?<=.)\p{Mc}/gu)?.length ?? 0);
}

export function widthOf(text: string): number {
  if (SIMPLE.test(text)) return text.length;
  return cellsOf(text).reduce((width, char) => width + cellWidth(char), 0);
}

/** The text, cut short with an ellipsis if it is wider than `width`. */
export function clip(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  return `${take(text, width - widthOf("…"))[0]}…`;
}

export function pad(
  text: string,
  width: number,
  align: "left" | "right" | "centre" = "left",
): string {
  const clipped = clip(text, width);
  const gap = Math.max(0, width - widthOf(clipped));
  const before = { left: 0, right: gap, centre: gap >> 1 }[align];
  return " ".repeat(before) + clipped + " ".repeat(gap - before);
}

/** Breaks text into lines at ordinary spaces, or within a word that is too long for a line. */
export function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  for (let rest = text; rest !== "";) {
    const [head, tail] = take(rest, width);
    const cut =
      tail === "" || tail.startsWith(" ") || !head.includes(" ")
        ? head.length
        : head.lastIndexOf(" ");
    lines.push(head.slice(0, cut));
    rest = (head.slice(cut) + tail).trimStart();
  }
  return lines;
}

/** As much of the text as fits, and the rest. */
export function take(text: string, width: number): [string, string] {
  const cells = cellsOf(text);
  let used = 0;
  const over = cells.findIndex((char) => (used += cellWidth(char)) > width);
  const end = over < 0 ? cells.length : over;
  return [cells.slice(0, end).join(""), cells.slice(end).join("")];
}
