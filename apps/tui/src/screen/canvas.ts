import { cellsOf, cellWidth } from "../text/glyphs.js";
import type { Style } from "../text/span.js";

/** What a key or click does. Input waits for it, so the next key meets the screen it left. */
export type Act = () => void | Promise<void>;

export interface Cell {
  readonly char: string;
  readonly style: Style;
  readonly click?: Act;
}

export const BLANK: Cell = { char: " ", style: "plain" };

/** A frame: what each cell shows, and what a click on it does. Later drawing covers earlier. */
export class Canvas {
  readonly cells: Cell[][];

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.cells = Array.from({ length: height }, () => new Array<Cell>(width).fill(BLANK));
  }

  /** Writes text, and returns the column after it. */
  put(x: number, y: number, text: string, style: Style = "plain", click?: Act): number {
    const row = this.cells[y];
    for (const char of cellsOf(text)) {
      const width = cellWidth(char);
      if (!row || x + width > this.width) break;
      // Half of a wide character cannot be shown.
      if (x > 0 && cellWidth(row[x - 1]!.char) === 2) row[x - 1] = BLANK;
      row.fill({ char: " ", style, click }, x, x + width)[x] = { char, style, click };
      x += width;
    }
    return x;
  }

  /** Draws a border around lines of one width. */
  box(
    x: number,
    y: number,
    lines: readonly string[],
    style: Style,
    click?: Act,
    border = "┌─┐│└┘",
  ): void {
    const [topLeft, across = "", topRight, side, bottomLeft, bottomRight] = border;
    const edge = across.repeat(cellsOf(lines[0] ?? "").length);
    const rows = [
      `${topLeft}${edge}${topRight}`,
      ...lines.map((line) => `${side}${line}${side}`),
      `${bottomLeft}${edge}${bottomRight}`,
    ];
    rows.forEach((row, index) => this.put(x, y + index, row, style, click));
  }

  /** Draws buttons in a row. The chosen one is marked by more than colour. */
  buttons(
    x: number,
    y: number,
    buttons: readonly { label: string; act: Act }[],
    chosen: number,
  ): number {
    return buttons.reduce(
      (at, { label, act }, index) =>
        this.put(at, y, `[ ${label} ]`, index === chosen ? "chosen" : "button", act) + 2,
      x,
    );
  }

  /** Makes a click anywhere do one thing, until more is drawn on top. */
  cover(click?: Act): void {
    for (const row of this.cells) row.forEach((cell, x) => (row[x] = { ...cell, click }));
  }
}
