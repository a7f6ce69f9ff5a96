import type { Coach } from "@poker-dice/coach";
import { button } from "../actions.js";
import { dailyBlocks } from "../daily/calendar.js";
import { GAME_COLUMNS, gamesGrid } from "../history/games-grid.js";
import type { Entry } from "../keeping/catalogue.js";
import { text, type Block, type Chart, type Page } from "../page.js";
import { count, sentences } from "../words.js";
import { leaks } from "./leaks.js";
import {
  levelOf,
  LEVELS,
  RATED,
  RECENT,
  reviewAll,
  strengthOf,
  type Reviewed,
} from "./strength.js";

/** With fewer games than this there is no trend to draw, and the strength is only a guess. */
const FEW = 3;
const BEST_SHOWN = 5;

/** @param entries Oldest first. */
export function progressPage(
  coach: Coach,
  entries: readonly Entry[],
  dailies: ReadonlySet<number>,
  today: string,
): Page {
  const games = reviewAll(coach, entries.filter(({ ranked }) => ranked).slice(-RECENT));
  const daily = dailyBlocks(dailies, today);
  const { label, command } = button("train");
  if (games.length === 0) {
    const empty =
      "No ranked games yet. Finish a game without hints, and this page will show how strong your play is with the luck taken out, and where your points go.";
    return { title: "Progress", blocks: [text(empty), ...daily], actions: [{ label, command }] };
  }
  const { blocks, action = { label, command } } = leaks(games.slice(-RATED));
  return {
    title: "Progress",
    wide: true,
    blocks: [
      ...rating(games),
      ...blocks,
      ...(games.length < FEW ? [] : [chart(games), bestPlayed(games)]),
      ...daily,
    ],
    actions: [action],
  };
}

function rating(games: readonly Reviewed[]): Block[] {
  const { strength, lost, standardError } = strengthOf(games);
  const rated = Math.min(games.length, RATED);
  const above = LEVELS[LEVELS.findIndex(([name]) => name === levelOf(lost)) - 1];
  return [
    {
      kind: "figures",
      figures: [
        { label: "Strength", value: strength.toFixed(1) },
        { label: "Level", value: levelOf(lost) },
        { label: "Lost per game", value: lost.toFixed(1) },
      ],
    },
    text(
      sentences(
        `Strength is what your play would average with the luck taken out; perfect play's is ${games[0]!.review.par.toFixed(1)}.`,
        games.length < FEW || standardError === undefined
          ? `It rests on only ${count(rated, "ranked game")}, so it is a rough guess. A chart comes with ${FEW}.`
          : `It rests on your last ${count(rated, "ranked game")}, and is good to about ${(2 * standardError).toFixed(1)} either way.`,
        above && `Lose under ${above[1]} a game to be ${above[0]}.`,
      ),
    ),
  ];
}

function chart(games: readonly Reviewed[]): Chart {
  const { par } = games[0]!.review;
  const values = games.map((_, index) => strengthOf(games.slice(0, index + 1)).strength);
  const ticks = { 0: "oldest", [games.length - 1]: "latest" };
  return {
    kind: "chart",
    title: "Strength, game by game",
    summary: `Over ${count(games.length, "ranked game")}, your strength went from ${values[0]!.toFixed(1)} to ${values.at(-1)!.toFixed(1)}.`,
    points: values.map((value, index) => ({ value, label: value.toFixed(1), tick: ticks[index] })),
    reference: { value: par, name: "par", label: `par ${par.toFixed(1)}` },
  };
}

function bestPlayed(games: readonly Reviewed[]): Block {
  const best = games.toSorted((a, b) => a.review.lost - b.review.lost).slice(0, BEST_SHOWN);
  return gamesGrid(
    games.length < RECENT ? "Best played" : `Best played of the last ${RECENT}`,
    best.map(({ entry }) => entry),
    [
      ...GAME_COLUMNS,
      { label: "Lost", numeric: true, cell: (_, index) => best[index]!.review.lost.toFixed(1) },
    ],
    "review",
  );
}
