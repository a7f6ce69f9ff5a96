import type { Card, CardRow, Category } from "@poker-dice/controller";
import { pad, widthOf } from "../text/glyphs.js";
import { beside, blankLines, spaces, type Line } from "../text/span.js";
import type { Style } from "../text/theme.js";
import type { Screen } from "./blessed.js";
import { meter, pane, PANE_SIDES, type Rect } from "./elements.js";

const [CURSOR_WIDTH, POINTS_WIDTH] = [2, 4];
/** The most that a column is stretched by. Any more, and the eye would lose its row. */
const MOST_SLACK = 16;

/** The least width in which there is room for what each category pays. */
const PAYS_FROM = 56;

const POINTS_STYLES: Readonly<Record<CardRow["state"], Style>> = {
  open: "plain",
  offer: "good",
  zero: "dim",
  taken: "bold",
};

interface Options {
  readonly pitch?: number;
  readonly cursor?: Category;
  /** The dice are in the air, so what they would score is not shown yet. */
  readonly hidesOffers?: boolean;
  /** So many of its last rows are covered, so it scrolls to keep the cursor in sight. */
  readonly covered?: number;
  /** It is only to be looked at. */
  readonly isPicture?: boolean;
}

export function drawCard(screen: Screen, rect: Rect, card: Card, options: Options): void {
  const { pace, pays, isAhead, points } = card.bonus;
  const style = !pace ? "dim" : isAhead ? "good" : points === undefined ? "warn" : "dim";
  const footer = [[{ text: `Bonus: ${pace ?? pays}`, style }]] as const;
  const at = Math.max(
    ...card.columns.map(({ rows }) =>
      rows.findIndex(({ category }) => category === options.cursor),
    ),
  );
  const all = cardLines(card, rect.width - PANE_SIDES, options);
  const lines = all.slice(Math.max(0, at + 1 - all.length + (options.covered ?? 0)));
  const margin = blankLines((options.pitch ?? 1) - 1);
  pane(
    screen,
    { ...rect, title: "Scorecard", footer },
    lines.flatMap((line) => [...margin, line]),
  );
}

function cardLines({ columns, bonus }: Card, width: number, options: Options): Line[] {
  const longest = (texts: string[]): number => Math.max(...texts.map(widthOf)) + 1;
  const sizes = columns.map(({ rows }) => ({
    label: longest(rows.map(({ label }) => label)),
    pays: width < PAYS_FROM ? 0 : longest(rows.map(({ pays }) => pays)) - 1,
  }));
  const needed = sizes.reduce(
    (sum, { label, pays }) => sum + CURSOR_WIDTH + label + pays + POINTS_WIDTH,
    0,
  );
  const spare = Math.max(0, width - needed);
  const slack = Math.min(MOST_SLACK, Math.floor(spare / 2.5));
  const gap = Math.min(MOST_SLACK, Math.ceil((spare - 2 * slack) / 2));
  const [singles, others] = columns.map(({ rows }, x) => {
    const { label, pays } = sizes[x]!;
    return rows.map((row) =>
      rowLine(row, label + (slack >> 2), pays + slack - (slack >> 2), options),
    );
  });
  const first = sizes[0]!.label + sizes[0]!.pays + slack + POINTS_WIDTH;
  const lines = beside(
    [[...singles!, bonusLine(bonus, first)], others!],
    CURSOR_WIDTH + first + gap,
  );
  return lines.map((line) => [spaces((spare - 2 * slack - gap) >> 1), ...line]);
}

function rowLine(row: CardRow, labelWidth: number, paysWidth: number, options: Options): Line {
  const { category, label, pays, state, points, hinted, latest } = row;
  const isTaken = state === "taken";
  const isHidden = options.hidesOffers && !isTaken;
  const chosen = category === options.cursor && !isHidden;
  const note = hinted ? "(hint)" : isTaken || widthOf(pays) > paysWidth ? "" : pays;
  const parts: [string, Style][] = [
    [pad(label, labelWidth), isTaken ? "dim" : "bold"],
    [pad(note, paysWidth), hinted ? "hint" : "dim"],
    [pad(isHidden ? "" : points, POINTS_WIDTH, "right"), POINTS_STYLES[state]],
  ];
  const act = options.isPicture ? undefined : ({ type: "score", category } as const);
  return [
    { text: pad(chosen ? ">" : "", CURSOR_WIDTH), style: "key", act },
    ...parts.map(
      ([text, style]) =>
        ({ text, style: chosen ? "chosen" : latest ? "badge" : style, act }) as const,
    ),
  ];
}

/** Once the bonus is settled, its points take the meter's room. */
function bonusLine({ progress, points, share }: Card["bonus"], width: number): Line {
  const label = { text: `${" ".repeat(CURSOR_WIDTH)}Bonus ` };
  const room = Math.max(0, width - "Bonus ".length);
  if (points !== undefined)
    return [label, { text: pad(`${points}`, room, "right"), style: "bold" }];
  const text = room > progress.length ? ` ${progress}` : "";
  return [label, ...meter(share, room - text.length), { text, style: "dim" }];
}
