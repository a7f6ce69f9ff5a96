import type { Coach } from "@poker-dice/coach";
import { PokerDice } from "@poker-dice/core";
import type { Action, HistoryPlace } from "../command.js";
import { whyPractice } from "../game.js";
import type { Entry } from "../keeping/catalogue.js";
import { recordOf } from "../keeping/stored-game.js";
import { text, type Block, type Chart, type Page, type Grid } from "../page.js";
import { mean } from "../progress/strength.js";
import { count, percent } from "../words.js";
import { GAME_COLUMNS, gamesGrid, type GameColumn } from "./games-grid.js";
import { listed, ownFinished, ranking } from "./ranking.js";

const TOP = 10;
const PAGE_SIZES = { recent: 10, unfinished: 5 };
const CHARTED = 50;

type Measure = (entry: Entry) => number;

/** @param entries Oldest first. Only those on show are replayed, so there may be very many. */
export function historyPage(
  entries: readonly Entry[],
  place: HistoryPlace,
  coach: Coach | undefined,
): Page {
  const own = ownFinished(entries);
  const top = ranking(own).slice(0, TOP);
  // The latest games are both listed and charted.
  const known = new Map<string, number>();
  const lost =
    coach &&
    ((entry: Entry): number => {
      if (!known.has(entry.slot)) known.set(entry.slot, coach.review(recordOf(entry)).lost);
      return known.get(entry.slot)!;
    });

  const paged = (title: string, list: keyof HistoryPlace, columns: readonly GameColumn[]): Grid => {
    const games = listed(entries).filter(
      ({ rounds }) => (rounds === PokerDice.NUM_ROUNDS) === (list === "recent"),
    );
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
    return {
      ...gamesGrid(
        title,
        games.reverse().slice(skip, skip + size),
        [...GAME_COLUMNS, ...columns],
        "scorecard",
      ),
      actions: [...turn("Older", skip + size), ...turn("Newer", skip - size)],
    };
  };

  const grids = [
    paged("Unfinished", "unfinished", [
      { label: "Round", numeric: true, cell: ({ rounds }) => `${rounds + 1}` },
    ]),
    gamesGrid(
      "Top ten",
      top,
      [{ label: "Rank", numeric: true, cell: (_, index) => `${index + 1}` }, ...GAME_COLUMNS],
      "scorecard",
    ),
    paged("Recent games", "recent", [
      { label: "Lost", numeric: true, minor: true, cell: (game) => lost?.(game).toFixed(1) ?? "" },
      {
        label: "Counts as",
        cell: ({ record, ranked }) => (ranked ? "ranked" : `practice (${whyPractice(record)})`),
      },
    ]),
  ];
  const overview =
    own.length > 0
      ? [figures(own, top[0]), charts(own, lost)]
      : [text("No finished games yet. Every game you finish is kept here.")];
  return {
    title: "History",
    wide: own.length > 0,
    blocks: [...overview, ...grids.filter(({ rows }) => rows.length > 0)],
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

function charts(finished: readonly Entry[], lost: Measure | undefined): Block {
  // A game played by hints would plot as a perfect one.
  const ranked = finished.filter((entry) => entry.ranked);
  const blocks = [
    ...chart("Scores", "game", finished, ({ score }) => score, 0),
    ...(lost ? chart("Points lost by choices", "ranked game", ranked, lost, 1) : []),
  ];
  return blocks.length > 0
    ? { kind: "pair", blocks }
    : text("Charts of your scores and points lost come with your second game.");
}

/** No chart, where it would be one dot. */
function chart(
  title: string,
  noun: string,
  games: readonly Entry[],
  valueOf: Measure,
  digits: number,
): Chart[] {
  if (games.length < 2) return [];
  const values = games.slice(-CHARTED).map(valueOf);
  const ticks = { 0: "oldest", [values.length - 1]: "latest" };
  return [
    {
      kind: "chart",
      title,
      summary: `${title} in your last ${count(values.length, noun)}, oldest first: ${values.map((value) => value.toFixed(digits)).join(", ")}.`,
      points: values.map((value, index) => ({
        value,
        label: value.toFixed(digits),
        tick: ticks[index],
      })),
      reference: { value: mean(values), name: "mean", label: `mean ${mean(values).toFixed(1)}` },
      small: true,
    },
  ];
}
