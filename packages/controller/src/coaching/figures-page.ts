import type { Coach, Position } from "@poker-dice/coach";
import { outlookOf } from "@poker-dice/coach/teaching";
import { choiceLabel, rollsLeftLabel } from "../base/words.js";
import type { Contrast } from "../model/command.js";
import type { Grid, Page } from "../model/page.js";
import { diceLabel, isSameChoice } from "./choices.js";

const OPTIONS_SHOWN = 10;

/** The exact figures behind some reasons, a table for each. */
export function figuresPage(coach: Coach, contrasts: readonly Contrast[]): Page {
  const shown = Math.floor(OPTIONS_SHOWN / contrasts.length);
  return { title: "Figures", blocks: contrasts.map((each) => movesGrid(coach, each, shown)) };
}

/** The best moves, and the reason's two in bold. As it is shown, every row adds up to the same total. */
function movesGrid(coach: Coach, { position, better, worse }: Contrast, shown: number): Grid {
  const { dice, used, rollsLeft } = position;
  const options = coach.rank(position);
  const most = options[0]!.expected;
  return {
    kind: "grid",
    title: `Average points from ${diceLabel(dice)} with ${rollsLeftLabel(rollsLeft)}, in round ${used.length + 1}`,
    columns: [
      { label: "Move" },
      ...["This round", "Later, and bonus", "Cost"].map((label) => ({ label, numeric: true })),
    ],
    rows: options.flatMap((option, rank) => {
      const strong = isSameChoice(option, better) || isSameChoice(option, worse);
      if (rank >= shown && !strong) return [];
      const now = hundredths(outlookOf(coach, position, option).now);
      const cost = hundredths(most - option.expected);
      const later = hundredths(most) - now - cost;
      // With no later round, this one takes up the rounding.
      const parts = later > 1 ? [now, later, cost] : [now + later, 0, cost];
      return {
        cells: [choiceLabel(option), ...parts.map((part) => (part / 100).toFixed(2))],
        strong,
      };
    }),
  };
}

function hundredths(points: number): number {
  return Math.round(Number(points.toFixed(2)) * 100);
}

export function optionsGrid(coach: Coach, position: Position): Grid {
  const options = coach.rank(position);
  return {
    kind: "grid",
    title: "",
    columns: [
      { label: "Option" },
      { label: "Points to come", numeric: true },
      { label: "Cost", numeric: true },
    ],
    rows: options.slice(0, OPTIONS_SHOWN).map((option, rank) => {
      const cost = options[0]!.expected - option.expected;
      return {
        cells: [
          choiceLabel(option),
          option.expected.toFixed(2),
          rank === 0 ? "best" : cost < 0.005 ? "just as good" : cost.toFixed(2),
        ],
      };
    }),
  };
}
