import { PIPS, type PicturedDie } from "@poker-dice/controller";
import { HAS_BLOCKS } from "./glyphs.js";
import { beside, blankLines, joined, spaces, type Line, type Span } from "./span.js";
import { COLOURS } from "./theme.js";

export interface DieSize {
  readonly width: number;
  readonly height: number;
  /** A pip's rows. If three of them leave room, half a cell of rim goes around the face. */
  readonly pip: readonly string[];
  readonly gap: number;
}

const PIP = HAS_BLOCKS ? "●" : "O";

/** From the smallest. A cell is twice as tall as it is wide, so each is about square. */
export const DIE_SIZES: readonly [DieSize, DieSize, ...DieSize[]] = [
  { width: 7, height: 3, pip: [PIP], gap: 1 },
  { width: 9, height: 5, pip: [PIP], gap: 1 },
  ...(HAS_BLOCKS
    ? [
        { width: 14, height: 8, pip: ["▄▄", "▀▀"], gap: 2 },
        { width: 22, height: 11, pip: ["▗▄▄▖", "████", "▝▀▀▘"], gap: 2 },
      ]
    : []),
];

export interface Die {
  readonly face: number;
  readonly colour?: number;
  readonly pips?: number;
  /** It is rolling over: another face is turning away, and takes this share of its width. */
  readonly turning?: { readonly face: number; readonly share: number };
}

export function dieLines(die: Die, size: DieSize): Line[] {
  const { face, colour = COLOURS.ivory, pips = COLOURS.ink, turning } = die;
  const hasRim = size.height > 3 * size.pip.length;
  const inside = size.width - (hasRim ? 2 : 0);
  const cut = Math.round((turning?.share ?? 0) * inside);
  const away = faceRows(turning?.face ?? 0, size, inside);
  const [left, right] = [cut > 0 ? COLOURS.shade : colour, colour];
  const rows = faceRows(face, size, inside).map((row, y): Line => [
    { text: away[y]!.slice(inside - cut), style: { fg: pips, bg: left } },
    { text: row.slice(0, inside - cut), style: { fg: pips, bg: right } },
  ]);
  if (!hasRim) return rows;
  // Without its corners it looks rounded, unless they are whole cells.
  const corner = (side: number): Span => (HAS_BLOCKS ? spaces(1) : rim(" ", side));
  const edge = (half: string): Line => [
    corner(left),
    rim(half.repeat(cut), left),
    rim(half.repeat(inside - cut), right),
    corner(right),
  ];
  return [edge("▄"), ...rows.map((row) => [rim("▐", left), ...row, rim("▌", right)]), edge("▀")];
}

/** Half cells of a colour, or whole ones where the terminal has no halves. */
export function rim(halves: string, colour: number): Span {
  return HAS_BLOCKS
    ? { text: halves, style: { fg: colour } }
    : { ...spaces(halves.length), style: { bg: colour } };
}

function faceRows(face: number, { pip, gap }: DieSize, width: number): string[] {
  return [0, 3, 6].flatMap((first) =>
    pip.map((mark) => {
      const row = [first, first + 1, first + 2]
        .map((place) => (PIPS[face]?.includes(place) ? mark : " ".repeat(mark.length)))
        .join(" ".repeat(gap));
      return row.padStart((width + row.length) / 2).padEnd(width);
    }),
  );
}

/** Dice side by side. Those that a move keeps are lifted. */
export function handLines(dice: readonly PicturedDie[], size: DieSize): Line[] {
  const columns = dice.map(({ face, kept }) => [
    ...blankLines(kept ? 0 : 1),
    ...dieLines({ face }, size),
  ]);
  return beside(columns, size.width + 1);
}

/** Dice on one line. Those that a move keeps are ivory, and an underline parts them from the next row's. */
export function diceTiles(dice: readonly PicturedDie[]): Line {
  return joined(
    dice.map(({ face, kept }) => [{ text: ` ${face} `, style: kept ? "kept" : "loose" }]),
    1,
  );
}
