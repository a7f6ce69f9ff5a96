import { combining } from "./blessed.js";
import { cellWidth, showable } from "../text/glyphs.js";
import type { Line, Style } from "../text/span.js";

interface Look {
  readonly bold?: boolean;
  readonly inverse?: boolean;
  readonly fg?: number;
  readonly bg?: number;
}

const colour = (look: Look, without: Look = {}): Look => (process.env.NO_COLOR ? without : look);

/** As blessed's styles. Each colour is a mid-tone that reads on both black and white. */
export const LOOKS: Readonly<Record<Style, Look>> = {
  plain: {},
  bold: { bold: true },
  dim: colour({ fg: 243 }),
  good: { bold: true, ...colour({ fg: 28 }) },
  warn: { bold: true, ...colour({ fg: 166 }) },
  slip: { bold: true, ...colour({ fg: 136 }) },
  bad: { bold: true, ...colour({ fg: 160 }) },
  strip: { bold: true, ...colour({ fg: 231, bg: 25 }, { inverse: true }) },
  hint: { bold: true, ...colour({ fg: 32 }) },
  held: colour({ fg: 16, bg: 221 }, { inverse: true }),
  chosen: { bold: true, inverse: true },
};

/** blessed's table of widths is older than emoji, so this invisible mark takes one's second cell. */
export const FILLER = "\u2064";

/** An element's content. It is styled by SGR codes, as a player's text could hold blessed's tags. */
export function contentOf(line: Line): string {
  const spans = line.map(({ text, style = "plain" }) => {
    const { bold, inverse, fg, bg } = LOOKS[style];
    const codes = [bold && 1, inverse && 7, fg && `38;5;${fg}`, bg && `48;5;${bg}`].filter(Boolean);
    const shown = filled(text);
    return codes.length > 0 ? `\x1b[${codes.join(";")}m${shown}\x1b[m` : shown;
  });
  return spans.join("");
}

/** Showable text, with a filler after each emoji. */
export function filled(text: string): string {
  const shown = showable(text);
  // blessed does not know every accent either, and would give a Burmese one a cell of its own.
  for (const char of shown)
    if (char >= "\u0300" && /[\p{Mn}\p{Me}]/u.test(char)) combining[char.codePointAt(0)!] = true;
  return shown.replace(
    /[⌚⌛\u23e9-\u23f3\u25fd-\u2b55\u{1f000}-\u{1f1ff}\u{1f260}-\u{1faff}]/gu,
    (char) => (cellWidth(char) === 2 ? char + FILLER : char),
  );
}
