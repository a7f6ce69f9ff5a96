import type { Coach, Position } from "@poker-dice/coach";
import { compare, type Comparison, type Outlook } from "@poker-dice/coach/teaching";
import { choiceLabel } from "../base/words.js";
import type { Contrast } from "../model/command.js";
import type { Grid, Page } from "../model/page.js";
import { movesPicture } from "./moves-picture.js";

const OPTIONS_SHOWN = 10;
const PARTS = ["This round", "The bonus", "Later rounds", "In all"];

/** The exact figures behind some reasons. */
export function figuresPage(coach: Coach, contrasts: readonly Contrast[]): Page {
  const [only, more] = contrasts;
  return {
    title: "Figures",
    blocks: [
      ...contrasts.flatMap(({ position, better, worse }) => {
        const comparison = compare(coach, position, better, worse);
        return [movesPicture(comparison), partsGrid(comparison)];
      }),
      ...(only && !more ? [bestMoves(coach, only.position)] : []),
    ],
  };
}

/** Every row and column adds up as it is shown, and the last gap is the cost. */
function partsGrid({ better, worse, cost }: Comparison): Grid {
  const ours = inHundredths(better, better.expected);
  const theirs = inHundredths(worse, ours[3]! / 100 - Number(cost.toFixed(2)));
  const column = ({ choice }: Outlook): Grid["columns"][number] => ({
    label: choiceLabel(choice),
    numeric: true,
  });
  const shown = (hundredths: number): string => (hundredths / 100).toFixed(2).replace("-", "−");
  return {
    kind: "grid",
    title: "Average points, with perfect play after",
    columns: [{ label: "From" }, column(better), column(worse), { label: "Gap", numeric: true }],
    rows: PARTS.map((part, at) => ({
      cells: [part, ...[ours[at]!, theirs[at]!, ours[at]! - theirs[at]!].map(shown)],
      strong: at === PARTS.length - 1,
    })),
  };
}

/** The largest part takes up what is lost in rounding. */
function inHundredths({ now, bonus, later }: Outlook, total: number): number[] {
  const parts = [now, bonus, later].map((part) => Math.round(part * 100));
  const all = Math.round(total * 100);
  parts[parts.indexOf(Math.max(...parts))]! += parts.reduce((rest, part) => rest - part, all);
  return [...parts, all];
}

/** Only what each costs: its points, rounded apart from the sum above, could differ from that by 0.01. */
function bestMoves(coach: Coach, position: Position): Grid {
  const { columns, rows } = optionsGrid(coach, position);
  return {
    kind: "grid",
    title: "The best moves",
    columns: columns.toSpliced(1, 1),
    rows: rows.map(({ cells }) => ({ cells: cells.toSpliced(1, 1) })),
  };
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
