import { cellWidth, IS_CONSOLE, showable, standIn } from "../text/glyphs.js";
import type { Line } from "../text/span.js";
import { lookOf, type Look } from "../text/theme.js";
import { combining } from "./blessed.js";

const FIRST_GREY = 232;

export const HAS_COLOUR: boolean = !process.env.NO_COLOR;

/** blessed's table of widths is older than emoji, so this invisible mark takes one's second cell. */
export const FILLER = "\u2064";

/** A line as an element's content. It is styled by SGR codes, as a player's text could hold blessed's tags. */
export function contentOf(line: Line): string {
  // blessed is slow over each code, so there are as few as can be.
  let [content, last] = ["", ""];
  for (const { text, style } of line) {
    if (text === "") continue;
    const codes = codesOf(lookOf(style));
    content += (codes === last ? "" : `\x1b[0${codes && ";"}${codes}m`) + cellText(text);
    last = codes;
  }
  return last ? `${content}\x1b[m` : content;
}

function codesOf({ bold, underline, fg, bg }: Look): string {
  const colours = HAS_COLOUR
    ? [fg && `38;5;${fg}`, bg && `48;5;${bg}`]
    : [bg && bg < FIRST_GREY && 7];
  return [bold && 1, underline && 4, ...colours].filter(Boolean).join(";");
}

/** Showable text, as blessed must be given it to keep to the terminal's cells. */
export function cellText(text: string): string {
  if (/^[ -~]*$/.test(text)) return text;
  return showable(text).replace(/[^ -~─│█░]/gu, (char) => {
    if (IS_CONSOLE && /[▁-◿✕›━−]/.test(char)) return standIn(char) ?? char;
    if (char >= "▀" && char <= "●") return char;
    // blessed does not know every accent, and would give a Burmese one a cell of its own.
    if (/[\p{Mn}\p{Me}]/u.test(char)) combining[char.codePointAt(0)!] = true;
    return NEW_WIDE.test(char) && cellWidth(char) === 2 ? char + FILLER : char;
  });
}

const NEW_WIDE = /[⌚⌛\u23e9-\u23f3\u25fd-\u2b55\u{1f000}-\u{1f1ff}\u{1f260}-\u{1faff}]/u;
