import type { View } from "@poker-dice/controller";
import { diceTiles } from "../text/dice-lines.js";
import { pad } from "../text/glyphs.js";
import { blankLines, centred, lineWidth, paragraph, type Line } from "../text/span.js";
import { bigNumber } from "./big-number.js";
import type { Screen } from "./blessed.js";
import { pane, PANE_SIDES, type Rect } from "./elements.js";
import type { Frame } from "./motion.js";

/** The score in large digits, two lines for a race, and the border. */
const SCORE_HEIGHT = 7;
/** From this width, a round has room to show its dice as tiles. */
const TILES_WIDTH = 40;

/** Beside the table: the rounds so far, and below them the score and a friend's race, in at least `below` rows. */
export function drawRounds(
  screen: Screen,
  rect: Rect,
  below: number,
  view: View,
  frame: Frame,
): void {
  const { rounds, race, card } = view;
  const width = rect.width - PANE_SIDES;
  const height = rect.height - Math.max(SCORE_HEIGHT, below);
  const all = card.columns.flatMap(({ rows }) => rows);
  const margin = blankLines(height - 2 > 2 * all.length ? 1 : 0);
  const lines = all.flatMap((_, index) => [...margin, roundLine(index + 1, rounds[index], width)]);
  // A short window has the latest.
  pane(
    screen,
    { ...rect, height, title: "Rounds" },
    lines.slice(Math.max(0, rounds.length - height + 2)),
  );

  const score = [...bigNumber(frame.total), ...paragraph(race, width, "hint")];
  pane(
    screen,
    { ...rect, top: rect.top + height, height: rect.height - height, title: "Score" },
    [...blankLines((rect.height - height - 2 - score.length) >> 1), ...score].map((line) =>
      centred(line, width),
    ),
  );
}

function roundLine(number: number, round: View["rounds"][number] | undefined, width: number): Line {
  const start: Line = [{ text: `${number}`.padStart(2) + " ", style: "dim" }];
  if (!round) return start;
  const { label, points } = round;
  const dice = round.dice.toSorted();
  const hand: Line =
    width >= TILES_WIDTH
      ? diceTiles(dice.map((face) => ({ face, kept: true })))
      : [{ text: dice.join(" "), style: "bold" }];
  return [
    ...start,
    ...hand,
    { text: ` ${pad(label, width - lineWidth([...start, ...hand]) - 4)}` },
    { text: `${points}`.padStart(3), style: points > 0 ? "good" : "dim" },
  ];
}
