// @ts-check
import { rgbOf } from "../apps/tui/test/screen.js";

/** A terminal draws block characters itself, so that they meet. Each fills these quarters of its cell. */
const QUARTERS = new Map(
  Object.entries({
    "▘": "1000",
    "▝": "0100",
    "▖": "0010",
    "▗": "0001",
    "▀": "1100",
    "▄": "0011",
    "▌": "1010",
    "▐": "0101",
    "█": "1111",
  }),
);

/**
 * An emulator's screen as a page, cell for cell.
 * @param {ReturnType<typeof import("../apps/tui/test/terminal.js").openTerminal>["emulator"]} emulator
 */
export function terminalHtml({ buffer, rows, cols }, ink = "#e4e4e4", paper = "#1c1c1c") {
  const lines = Array.from({ length: rows }, (_, y) =>
    Array.from({ length: cols }, (_, x) => {
      const cell = buffer.active.getLine(y)?.getCell(x);
      if (!cell) return "";
      const colours = [
        cell.isFgDefault() ? ink : colourOf(cell.getFgColor()),
        cell.isBgDefault() ? paper : colourOf(cell.getBgColor()),
      ];
      const [fg, bg] = cell.isInverse() ? colours.reverse() : colours;
      const quarters = QUARTERS.get(cell.getChars());
      if (quarters) {
        const [a, b, c, d] = [...quarters].map((isFilled) => (isFilled === "1" ? fg : bg));
        return `<span style="background: conic-gradient(${b} 25%, ${d} 0 50%, ${c} 0 75%, ${a} 0)"> </span>`;
      }
      const line = cell.isUnderline() ? "box-shadow: inset 0 -2px;" : "";
      return `<span style="color: ${fg}; background: ${bg}; ${line} font-weight: ${cell.isBold() ? 700 : 400}">&#${cell.getCode() || 32};</span>`;
    }).join(""),
  );
  return `<style>span { display: inline-block; width: 12px; vertical-align: top }</style>
    <pre style="width: fit-content; padding: 12px; background: ${paper}; font: 20px/24px 'DejaVu Sans Mono', Menlo, monospace">${lines.join("\n")}</pre>`;
}

/** @param {number} index */
function colourOf(index) {
  return `rgb(${rgbOf(index)})`;
}
