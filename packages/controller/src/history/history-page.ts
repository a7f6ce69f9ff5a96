import type { Coach } from "@poker-dice/coach";
import { PokerDice } from "@poker-dice/core";
import { whyPractice, type Game } from "../base/game.js";
import { today } from "../base/seeds.js";
import { percent } from "../base/words.js";
import { reviewOf } from "../coaching/final-hands.js";
import { ratedGames } from "../coaching/progress.js";
import { mean } from "../coaching/strength.js";
import type { Action, HistoryPlace } from "../model/command.js";
import type { Context } from "../model/context.js";
import { text, type Block, type Grid, type Page } from "../model/page.js";
import { listed, ownFinished, type Entry } from "../store/listing.js";
import { dailyBlocks } from "./calendar.js";
import { CHARTED, costChart } from "./cost-chart.js";
import { readFileNames } from "./file-names.js";
import { GAME_COLUMNS, gamesGrid, type GameColumn } from "./games-grid.js";
import { ranking } from "./ranking.js";
import { dailiesIn } from "./streak.js";

const TOP = 10;
const PAGE_SIZES = { recent: 10, unfinished: 5 };

const TYPE: GameColumn = {
  label: "Type",
  cell: ({ record }) => {
    const practice = whyPractice(record);
    return practice ? `Practice: ${practice}` : "Ranked";
  },
};

/** Only the games on show are replayed, so there may be very many. The coach's part comes with it. */
export async function historyPage(
  context: Context,
  place: HistoryPlace,
  coach: Coach | undefined,
): Promise<Page> {
  const entries = await context.library.list();
  const names = await readFileNames(context);
  const own = ownFinished(entries);
  const top = ranking(own).slice(0, TOP);
  const rated = coach ? ratedGames(coach, own, CHARTED) : [];
  const lost = ({ slot, record }: Game): string =>
    (
      rated.find(({ entry }) => entry.slot === slot)?.review ??
      (coach && reviewOf(coach, record))
    )?.lost.toFixed(0) ?? "";

  const unfinished = pagedGrid("Unfinished", entries, names, place, "unfinished", [
    { label: "Round", numeric: true, cell: ({ rounds }) => `${rounds + 1}` },
    TYPE,
  ]);
  const best = gamesGrid(
    "Top ten",
    top,
    [{ label: "Place", numeric: true, cell: (_, index) => `${index + 1}` }, ...GAME_COLUMNS],
    names,
  );
  const recent = pagedGrid("Recent games", entries, names, place, "recent", [
    { label: "Choices cost", numeric: true, minor: true, cell: lost },
    TYPE,
  ]);
  const unlessEmpty = (grid: Grid): Grid[] => (grid.rows.length > 0 ? [grid] : []);
  return {
    title: "History",
    wide: own.length > 0,
    blocks: [
      ...unlessEmpty(unfinished),
      ...dailyBlocks(dailiesIn(entries, context.host), today(context.host), place),
      ...(coach && own.length > 0 ? [costChart(rated)] : []),
      ...(own.length > 0 ? [figures(own)] : []),
      ...unlessEmpty(best),
      recent.rows.length > 0
        ? recent
        : text("Every game that you finish is kept here.", "No finished games yet"),
    ],
  };
}

/** One of the two long lists, latest first. */
function pagedGrid(
  title: string,
  entries: readonly Entry[],
  names: ReadonlyMap<string, string>,
  place: HistoryPlace,
  list: keyof typeof PAGE_SIZES,
  columns: readonly GameColumn[],
): Grid {
  const games = listed(entries).filter(
    ({ rounds }) => (rounds === PokerDice.NUM_ROUNDS) === (list === "recent"),
  );
  const size = PAGE_SIZES[list];
  const skip = (place[list] ?? 0) < games.length ? (place[list] ?? 0) : 0;
  const turn = (label: string, to: number): Action[] =>
    to < 0 || to >= games.length
      ? []
      : [{ label, command: { type: "show", pages: [{ ...place, kind: "history", [list]: to }] } }];
  return {
    ...gamesGrid(
      title,
      games.reverse().slice(skip, skip + size),
      [...GAME_COLUMNS, ...columns],
      names,
    ),
    actions: [...turn("Older", skip + size), ...turn("Newer", skip - size)],
  };
}

function figures(finished: readonly Entry[]): Block {
  return {
    kind: "figures",
    figures: [
      { label: "Games played", value: `${finished.length}` },
      { label: "Average", value: mean(finished.map(({ score }) => score)).toFixed(0) },
      { label: "Got the bonus", value: percent(mean(finished.map(({ bonus }) => Number(bonus)))) },
    ],
  };
}
