import type { SeededRecord } from "../base/game.js";
import { isTyped } from "../base/seeds.js";
import { nameOf, printable, titleOf } from "../base/words.js";
import type { Column, Grid } from "../model/page.js";
import type { Entry } from "../store/listing.js";
import { recordOf } from "../store/stored-game.js";

/** A typed date is kept as written, so it may be any text. */
const DATE_LENGTH = 18;

export interface GameColumn extends Column {
  readonly cell: (
    game: Entry & { readonly record: SeededRecord; readonly name: string },
    index: number,
  ) => string;
}

export const GAME_COLUMNS: readonly GameColumn[] = [
  { label: "Date", cell: ({ record }) => dateOf(record) },
  { label: "Game", free: true, cell: ({ name }) => name },
  { label: "Score", numeric: true, cell: ({ score }) => `${score}` },
];

/** A list of games, each of which opens a page about it. @param fileNames Those of typed games. */
export function gamesGrid(
  title: string,
  entries: readonly Entry[],
  columns: readonly GameColumn[],
  fileNames: ReadonlyMap<string, string>,
): Grid {
  return {
    kind: "grid",
    title,
    columns: columns.map(({ label, numeric, minor, free }) => ({ label, numeric, minor, free })),
    rows: entries.map((entry, index) => {
      const record = recordOf(entry);
      const name = printable(fileNames.get(record.seed) ?? "") || shortNameOf(record);
      return {
        cells: columns.map(({ cell }) => cell({ ...entry, record, name }, index)),
        action: {
          label: `Date ${dateOf(record)}, ${name}, Score ${entry.score}`,
          command: { type: "open", page: { kind: "scorecard", game: entry.slot } },
        },
      };
    }),
  };
}

function dateOf({ date = "undated" }: SeededRecord): string {
  return printable([...date].slice(0, DATE_LENGTH).join(""));
}

/** Beside its date, a game that is named for that day need not say it again. */
function shortNameOf({ seed, date }: SeededRecord): string {
  const { kind, label } = nameOf(seed);
  if (kind === "Seed" || isTyped(seed)) return label;
  return date === label ? kind : titleOf(seed);
}
