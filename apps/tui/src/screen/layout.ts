import type { Card } from "@poker-dice/controller";
import { DIE_SIZES, type DieSize } from "../text/dice-lines.js";
import type { Rect } from "./elements.js";

export const LEAST_WIDTH = 60;
/** From this width there is a column of panes beside the table or a list. */
export const WIDE = 110;

/** The menu bar and the keys. */
const BARS = 2;
/** Around a die: the felt's border, which has its caption, and a row to be lifted into. */
const AROUND_DIE = 3;
/** Enough for most of what the coach says. More covers the foot of the card. */
const MESSAGE_ROWS = 4;
const MOST_MESSAGE_ROWS = 8;

export interface TableLayout {
  readonly die: DieSize;
  /** The rows from one line of a list to the next. */
  readonly pitch: number;
  readonly felt: Rect;
  readonly card: Rect;
  readonly messages: Rect;
  readonly side?: Rect;
}

/** The card's longer column. The bonus ends the first. */
export function cardRows({ columns }: Card): number {
  return Math.max(...columns.map(({ rows }, column) => rows.length + (column === 0 ? 1 : 0)));
}

export function leastHeight(card: Card): number {
  return BARS + DIE_SIZES[0].height + AROUND_DIE + cardRows(card) + 1 + MESSAGE_ROWS;
}

/**
 * Shares a window out. Rows beyond the least go first to larger dice, then to air in the card, then
 * to the messages, and last to the felt.
 */
export function tableLayout(cols: number, rows: number, card: Card): TableLayout {
  const width = cols < WIDE ? cols : cols - Math.min(48, Math.floor(cols * 0.3) + 3);
  let spare = rows - leastHeight(card);
  /** Takes some of the spare rows, if there are that many. */
  const take = (count: number): number => (count <= spare ? ((spare -= count), count) : 0);

  // Without it, the card hangs from the felt.
  const cardTop = take(1);
  const extra = (size: DieSize): number => size.height - DIE_SIZES[0].height;
  const fits = (size: DieSize): boolean => extra(size) <= spare && 5 * size.width + 3 <= width;
  const die = DIE_SIZES.findLast(fits)!;
  take(extra(die));
  const said = take(2) + MESSAGE_ROWS;
  const air = spare >= cardRows(card) + 5 ? take(cardRows(card) + 1) : 0;
  const cardHeight = cardRows(card) + air + 2;
  const body = rows - BARS - cardHeight + 1 - cardTop;
  const messages = Math.min(MOST_MESSAGE_ROWS, said + (spare >> 1));
  const felt = body - messages;
  return {
    die,
    pitch: air ? 2 : 1,
    felt: { left: 0, top: 1, width, height: felt },
    card: { left: 0, top: felt + cardTop, width, height: cardHeight },
    messages: { left: 0, top: rows - 1 - body + felt, width, height: body - felt },
    side:
      width < cols ? { left: width, top: 1, width: cols - width, height: rows - BARS } : undefined,
  };
}
