import type { Coach } from "@poker-dice/coach";
import { PokerDice } from "@poker-dice/core";
import { whyPractice, type SeededRecord } from "../game.js";
import type { Action, HistoryPlace } from "../command.js";
import type { Entry } from "../keeping/library.js";
import { parseStored } from "../keeping/stored-game.js";
import { ranking } from "./ranking.js";
import { count, percent, printable } from "../words.js";
import { text, type Block, type Chart, type Column, type Page, type Table } from "../page.js";

const TOP = 10;
const PAGE_SIZES = { recent: 10, unfinished: 5 };
const CHARTED = 50;
/** A typed date is kept as written, so it may be any text. */
const DATE_LENGTH = 18;

interface GameColumn extends Column {
  readonly cell: (game: Entry & { readonly record: SeededRecord }, index: number) => string;
}

const GAME: readonly GameColumn[] = [
  {
    label: "Date",
    cell: ({ record }) => printable([...(record.date ?? "undated")].slice(0, DATE_LENGTH).join("")),
  },
  { label: "Seed", free: true, cell: ({ record }) => printable(record.seed) },
  { label: "Score", numeric: true, cell: ({ score }) => `${score}` },
];

/** @param entries Oldest first. Only those on show are replayed, so there may be very many. */
export function historyPage(
  entries: readonly Entry[],
  place: HistoryPlace,
  coach: Coach | undefined,
): Page {
  const finished = entries.filter(({ rounds }) => rounds === PokerDice.NUM_ROUNDS);
  const unfinished = entries.filter(({ rounds }) => rounds < PokerDice.NUM_ROUNDS);
  const top = ranking(finished).slice(0, TOP);
  const lost = coach && ((entry: Entry): number => coach.review(recordOf(entry)).lost);

  const paged = (list: keyof HistoryPlace, games: readonly Entry[]): [Entry[], Action[]] => {
    const size = PAGE_SIZES[list];
    const skip = (place[list] ?? 0) < games.length ? (place[list] ?? 0) : 0;
    const turn = (label: string, to: number): Action[] =>
      to < 0 || to >= games.length
        ? []
        : [
            {
              label,
              command: { type: "show", pages: [{ ...place, kind: "history", [list]: to }] },
            },
          ];
    return [
      games.toReversed().slice(skip, skip + size),
      [...turn("Older", skip + size), ...turn("Newer", skip - size)],
    ];
  };

  const tables = [
    gamesTable("Unfinished", ...paged("unfinished", unfinished), [
      ...GAME,
      { label: "Round", numeric: true, cell: ({ rounds }) => `${rounds + 1}` },
    ]),
    gamesTable(
      "Top ten",
      top,
      [],
      [{ label: "Rank", numeric: true, cell: (_, index) => `${index + 1}` }, ...GAME],
    ),
    gamesTable("Recent games", ...paged("recent", finished), [
      ...GAME,
      { label: "Lost", numeric: true, minor: true, cell: (game) => lost?.(game).toFixed(1) ?? "" },
      {
        label: "Counts as",
        cell: ({ record, ranked }) => (ranked ? "ranked" : `practice (${whyPractice(record)})`),
      },
    ]),
  ];
  const overview =
    finished.length > 0
      ? [figures(finished, top[0]), ...charts(finished.slice(-CHARTED), lost)]
      : [text("No finished games yet. Every game you finish is kept here.")];
  return {
    title: "History",
    wide: finished.length > 0,
    blocks: [...overview, ...tables.filter(({ rows }) => rows.length > 0)],
  };
}

function figures(finished: readonly Entry[], best: Entry | undefined): Block {
  return {
    kind: "figures",
    figures: [
      { label: "Games played", value: `${finished.length}` },
      { label: "Best ranked", value: `${best?.score ?? "–"}` },
      { label: "Mean", value: mean(finished.map(({ score }) => score)).toFixed(1) },
      { label: "Bonus rate", value: percent(mean(finished.map(({ bonus }) => Number(bonus)))) },
    ],
  };
}

function charts(games: readonly Entry[], lost: ((entry: Entry) => number) | undefined): Block[] {
  const ticks = { 0: "oldest", [games.length - 1]: "latest" };
  const chart = (title: string, valueOf: (entry: Entry) => number, digits: number): Chart => {
    const values = games.map(valueOf);
    return {
      kind: "chart",
      title,
      summary: `${title} in your last ${count(games.length, "game")}, oldest first: ${values.map((value) => value.toFixed(digits)).join(", ")}.`,
      points: values.map((value, index) => ({
        value,
        label: value.toFixed(digits),
        tick: ticks[index],
      })),
      reference: { value: mean(values), name: "mean", label: `mean ${mean(values).toFixed(1)}` },
      small: true,
    };
  };
  return [
    {
      kind: "pair",
      blocks: [
        chart("Scores", ({ score }) => score, 0),
        ...(lost ? [chart("Points lost by choices", lost, 1)] : []),
      ],
    },
  ];
}

function gamesTable(
  title: string,
  entries: readonly Entry[],
  actions: Action[],
  columns: readonly GameColumn[],
): Table {
  return {
    kind: "table",
    title,
    columns: columns.map(({ label, numeric, minor, free }) => ({ label, numeric, minor, free })),
    rows: entries.map((entry, index) => {
      const game = { ...entry, record: recordOf(entry) };
      const label = GAME.map((column) => `${column.label} ${column.cell(game, index)}`).join(", ");
      return {
        cells: columns.map(({ cell }) => cell(game, index)),
        action: { label, command: { type: "open", page: { kind: "scorecard", game: entry.slot } } },
      };
    }),
    actions,
  };
}

function recordOf(entry: Entry): SeededRecord {
  const stored = parseStored(entry.text);
  // Only a later release's game can have a sound summary and be unreadable here.
  return stored.ok ? stored.record : { seed: "unknown", rounds: [] };
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
