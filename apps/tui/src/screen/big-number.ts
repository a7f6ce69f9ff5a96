import { HAS_BLOCKS } from "../text/glyphs.js";
import type { Line } from "../text/span.js";

/** The digits 0 to 9, each four cells wide. */
const DIGITS = [
  "█▀█ ▄█  ▀▀█ ▀▀█ █ █ █▀▀ █▀▀ ▀▀█ █▀█ █▀█ ",
  "█ █  █  █▀▀  ▀█ ▀▀█ ▀▀█ █▀█   █ █▀█ ▀▀█ ",
  "▀▀▀ ▀▀▀ ▀▀▀ ▀▀▀   ▀ ▀▀▀ ▀▀▀   ▀ ▀▀▀ ▀▀▀ ",
];

/** A number on three lines. */
export function bigNumber(number: number): Line[] {
  const digits = [...`${number}`].map(Number);
  const rows = HAS_BLOCKS
    ? DIGITS.map((row) => digits.map((digit) => row.slice(4 * digit, 4 * digit + 4)).join(""))
    : ["", ` ${number} `, ""];
  return rows.map((text) => [{ text, style: HAS_BLOCKS ? "key" : "badge" }]);
}
