/** Colours are xterm's 256. */
export interface Look {
  readonly fg?: number;
  readonly bg?: number;
  readonly bold?: boolean;
  readonly underline?: boolean;
}

export const COLOURS = {
  page: 234,
  text: 253,
  bar: 236,
  felt: 23,
  ink: 16,
  ivory: 230,
  /** The side of a die that is turning away. */
  shade: 187,
  gold: 221,
  /** The pips of a big hand. */
  ruby: 124,
  confetti: [217, 221, 157, 123, 219],
} as const;

const { ink, gold } = COLOURS;

/**
 * No set of colours reads well on both white and black, so the game paints its own background, as
 * btop does. Under NO_COLOR, a look on anything but grey is drawn in reverse.
 */
const LOOKS = {
  plain: {},
  bold: { fg: 231, bold: true },
  dim: { fg: 247 },
  line: { fg: 241 },
  good: { fg: 114, bold: true },
  warn: { fg: 215, bold: true },
  slip: { fg: gold, bold: true },
  bad: { fg: 210, bold: true },
  hint: { fg: 123, bold: true },
  link: { fg: 153, underline: true },
  key: { fg: gold, bold: true },
  chosen: { fg: ink, bg: 153 },
  badge: { fg: ink, bg: gold, bold: true },
  button: { fg: 231, bg: COLOURS.bar, bold: true },
  kept: { fg: ink, bg: COLOURS.ivory, underline: true },
  loose: { fg: 252, bg: 238 },
  /** These two are for the felt, which is lighter than the page. */
  feltDim: { fg: 152 },
  feltLine: { fg: 36 },
} satisfies Record<string, Look>;

export type Style = keyof typeof LOOKS | Look;

export function lookOf(style: Style = "plain"): Look {
  return typeof style === "string" ? LOOKS[style] : style;
}
