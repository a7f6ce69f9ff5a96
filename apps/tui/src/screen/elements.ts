import type { Action, Button, View } from "@poker-dice/controller";
import { clip, HAS_BLOCKS, widthOf } from "../text/glyphs.js";
import { flowed, joined, lineWidth, spaces, type Act, type Line } from "../text/span.js";
import { COLOURS, lookOf, type Style } from "../text/theme.js";
import { blessed, type Element, type Screen } from "./blessed.js";
import { cellText, contentOf, HAS_COLOUR } from "./content.js";

export interface Rect {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** A part of the screen. The topmost one gets the keys. */
export interface Layer {
  /** What the key does here, or nothing if it is not this layer's. */
  key(key: string, view: View): Act | undefined;
  /** Whether the key may come twice in a moment here, though it is not one that moves about. */
  repeats?(key: string, view: View): boolean;
}

/** Steps through `length` things, round and round. */
export function cycle(index: number, step: number, length: number): number {
  return (index + step + length) % length;
}

interface Box extends Partial<Rect> {
  readonly bg?: number;
  /** It has a border in this style, and a margin inside that. */
  readonly border?: Style;
  /** What a click does, where no span says. */
  readonly act?: Act;
}

/** Lines in a box, which is as large as they need unless it is given a size. */
export function box(screen: Screen, options: Box, lines: readonly Line[] = []): void {
  const { left, top, height = lines.length, bg = COLOURS.page, border, act } = options;
  const width = options.width ?? Math.max(0, ...lines.map(roomFor));
  if (width <= 0 || height <= 0) return;
  const element = blessed.box({
    ...{ parent: screen, left, top, width, height, wrap: false },
    ...(border && { border: "line", padding: { left: 1 } }),
    style: HAS_COLOUR ? { fg: COLOURS.text, bg, border: { fg: lookOf(border).fg, bg } } : {},
    content: lines.map(contentOf).join("\n"),
  });
  element.set("lines", lines);
  element.set("act", act);
}

/** blessed cuts a line by its UTF-16 length, which may be more than its width. */
function roomFor(line: Line): number {
  return line.reduce((sum, { text }) => sum + Math.max(widthOf(text), cellText(text).length), 0);
}

/** What a click does at a cell of a box. */
export function actIn(element: Element, x: number, y: number): Act | undefined {
  let left = element.lpos.xi + Number(element.ileft);
  const line = element.get<Line[]>("lines", [])[y - element.lpos.yi - Number(element.itop)];
  const span = x < left ? undefined : line?.find(({ text }) => (left += widthOf(text)) > x);
  return span?.act ?? element.get<Act | undefined>("act", undefined);
}

/** Makes a click on anything drawn so far do one thing, and no more. */
export function cover(screen: Screen, act?: Act): void {
  for (const element of screen.children) {
    element.set("lines", []);
    element.set("act", act);
  }
}

/** A pane's border and margin take this many columns. */
export const PANE_SIDES = 4;

interface Pane extends Rect, Pick<Box, "bg" | "border" | "act"> {
  /** It is cut short to leave room for the note. */
  readonly title?: string;
  /** At the right of the top border. */
  readonly note?: Line;
  /** At the left and the right of the bottom border. */
  readonly footer?: readonly [Line, Line?];
}

/** A box with a rounded border that has words in it. */
export function pane(screen: Screen, options: Pane, lines: readonly Line[] = []): void {
  const { left, top, width, height, bg, border = "line", title = "", note = [], footer } = options;
  const rule = (text: string): Line[number] => ({ text, style: border });
  const inset = (line: Line = []): Line =>
    lineWidth(line) > 0 ? [spaces(1), ...line, spaces(1)] : [];
  const edge = (y: number, [first, last]: string, start?: Line, end?: Line): void => {
    const head = inset(start);
    const tail = lineWidth([...head, ...inset(end)]) + 4 > width ? [] : inset(end);
    const between = "─".repeat(Math.max(0, width - 4 - lineWidth([...head, ...tail])));
    box(screen, { left, top: y, width, bg }, [
      [rule(`${first}─`), ...head, rule(between), ...tail, rule(`─${last}`)],
    ]);
  };
  box(screen, { ...options, border }, lines);
  const text = clip(title, width - 6 - lineWidth(inset(note)));
  edge(top, HAS_BLOCKS ? "╭╮" : "┌┐", [{ text, style: "bold" }], note);
  edge(top + height - 1, HAS_BLOCKS ? "╰╯" : "└┘", ...(footer ?? [[]]));
}

/** A button's face. It shows its key, if it is given one. */
export function button(
  { label, key, enabled = true, command }: Partial<Button> & Pick<Action, "label">,
  style?: Style,
  act: Act | undefined = command,
): Line {
  const quiet = style ?? (enabled ? "plain" : "dim");
  return [
    { text: "[ ", style: quiet, act },
    { text: key ? `${key.toLowerCase()} ` : "", style: style ?? (enabled ? "key" : "dim"), act },
    { text: label, style: style ?? (enabled ? "bold" : "dim"), act },
    { text: " ]", style: quiet, act },
  ];
}

/** Buttons without their keys, on lines of this width. The chosen one is marked by more than colour. */
export function buttonRows(actions: readonly Action[], width: number, chosen?: number): Line[] {
  const faces = actions.map(({ label, command }, index) =>
    button({ label, command }, index === chosen ? "chosen" : undefined),
  );
  return flowed(faces, width);
}

/** A bar that is filled from the left, by a share from 0 to 1. */
export function meter(share: number, width: number): Line {
  const filled = Math.floor(share * width);
  return [
    { text: "━".repeat(filled), style: "good" },
    { text: "─".repeat(width - filled), style: "line" },
  ];
}

export type KeyHelp = readonly [key: string, does: string, act?: Act];

/** The bottom line: keys with what they do. The last are the first to go, but `fixed` ones stay. */
export function drawKeys(
  screen: Screen,
  keys: readonly KeyHelp[],
  fixed: readonly KeyHelp[] = [],
): void {
  const lineOf = (helps: readonly KeyHelp[]): Line =>
    joined(
      helps.map(([key, does, act]) => [
        { text: key, style: "key", act },
        { text: ` ${does}`, act },
      ]),
    );
  const right = lineOf(fixed);
  const room = screen.cols - lineWidth(right) - 2;
  const left = lineOf(
    keys.filter((_, index) => lineWidth(lineOf(keys.slice(0, index + 1))) <= room - 2),
  );
  drawBar(screen, screen.rows - 1, [spaces(1), ...left, spaces(room - lineWidth(left)), ...right]);
}

export function drawBar(screen: Screen, top: number, line: Line): void {
  box(screen, { top, width: screen.cols, bg: COLOURS.bar }, [line]);
}

export const MENU_KEY: KeyHelp = ["F10", "menu"];
