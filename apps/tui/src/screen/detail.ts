import type { Row } from "@poker-dice/controller";
import { DIE_SIZES, handLines } from "../text/dice-lines.js";
import { lineWidth, spaces } from "../text/span.js";
import { COLOURS } from "../text/theme.js";
import type { Screen } from "./blessed.js";
import { pane, PANE_SIDES, type Rect } from "./elements.js";
import { cardRows, WIDE } from "./layout.js";
import { drawCard } from "./scorecard.js";

const [NARROW, FULL] = [43, 60];
/** What a list would like to keep for itself. */
const LIST_WIDTH = 80;

/** The columns that a window has to spare beside a list. */
export function detailWidth(cols: number): number {
  return cols < WIDE ? 0 : cols < LIST_WIDTH + FULL ? NARROW : FULL;
}

/** The table as it stood at a decision. */
export function drawDetail(
  screen: Screen,
  rect: Rect,
  { dice, card }: NonNullable<Row["table"]>,
): void {
  const hand = handLines(dice, DIE_SIZES[rect.width < FULL ? 0 : 1]);
  const margin = spaces((rect.width - PANE_SIDES - Math.max(...hand.map(lineWidth))) >> 1);
  const height = hand.length + 3;
  const taken = card.columns.flatMap(({ rows }) => rows).filter(({ state }) => state === "taken");
  const title = `On the table in round ${taken.length + 1}`;
  const look = { bg: COLOURS.felt, border: "feltLine", title } as const;
  const note = [{ text: `Score ${card.total}` }];
  pane(
    screen,
    { ...rect, ...look, height, note },
    hand.map((line) => [margin, ...line]),
  );
  const below = { ...rect, top: rect.top + height, height: rect.height - height };
  drawCard(screen, below, card, {
    isPicture: true,
    pitch: below.height > 2 * cardRows(card) + 2 ? 2 : 1,
  });
}
