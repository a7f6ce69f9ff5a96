import type { SeededRecord } from "../game.js";
import type { Entry } from "../keeping/catalogue.js";
import { recordOf } from "../keeping/stored-game.js";
import type { Column, Grid } from "../page.js";
import { isDaily, printable, titleOf } from "../words.js";

/** A typed date is kept as written, so it may be any text. */
const DATE_LENGTH = 18;

export interface GameColumn extends Column {
  readonly cell: (game: Entry & { readonly record: SeededRecord }, index: number) => string;
}

export const GAME_COLUMNS: readonly GameColumn[] = [
  { label: "Date", cell: ({ record }) => dateOf(record) },
  {
    label: "Seed",
    free: true,
    cell: ({ record: { seed } }) => (isDaily(seed) ? titleOf(seed) : printable(seed)),
  },
  { label: "Score", numeric: true, cell: ({ score }) => `${score}` },
];

/** A list of games, each of which opens a page about it. */
export function gamesGrid(
  title: string,
  entries: readonly Entry[],
  columns: readonly GameColumn[],
  opens: "scorecard" | "review",
): Grid {
  return {
    kind: "grid",
    title,
    columns: columns.map(({ label, numeric, minor, free }) => ({ label, numeric, minor, free })),
    rows: entries.map((entry, index) => {
      const record = recordOf(entry);
      return {
        cells: columns.map(({ cell }) => cell({ ...entry, record }, index)),
        action: {
          label: `Date ${dateOf(record)}, ${titleOf(record.seed)}, Score ${entry.score}`,
          command: { type: "open", page: { kind: opens, game: entry.slot } },
        },
      };
    }),
  };
}

function dateOf({ date = "undated" }: SeededRecord): string {
  return printable([...date].slice(0, DATE_LENGTH).join(""));
}
