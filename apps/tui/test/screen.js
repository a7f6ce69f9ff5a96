// What the tests of the full screen read from it.
import { CATEGORIES, SINGLES } from "@poker-dice/core";

/** The smallest window that plays: 60 by 20, unless the card has grown. */
export const LEAST = {
  cols: 60,
  rows: 13 + Math.max(SINGLES.length + 1, CATEGORIES.length - SINGLES.length),
};

/** The card has its cursor only once the dice have landed. */
export const LANDED = /> [A-Z]/;

/** Every cell, with its place. */
export function cellsOf({ emulator: { buffer, rows, cols } }) {
  return Array.from({ length: rows * cols }, (_, at) => {
    const [x, y] = [at % cols, Math.floor(at / cols)];
    return { x, y, cell: buffer.active.getLine(y).getCell(x) };
  });
}

/** One of xterm's 256 colours, from its cube or its greys, as red, green and blue. */
export function rgbOf(index) {
  const steps = [36, 6, 1].map((place) => Math.floor((index - 16) / place) % 6);
  return steps.map((step) => (index >= 232 ? 8 + (index - 232) * 10 : step && 55 + step * 40));
}
