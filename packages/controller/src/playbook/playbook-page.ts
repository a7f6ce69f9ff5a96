import type { Coach } from "@poker-dice/coach";
import { count, sentences } from "../base/words.js";
import {
  levelOf,
  LEVELS,
  RATED,
  reviewAll,
  strengthOf,
  type Reviewed,
} from "../coaching/strength.js";
import { button } from "../model/actions.js";
import { text, type Block, type Page } from "../model/page.js";
import type { Entry } from "../store/listing.js";
import { leaks } from "./leaks.js";

/** With fewer games than this the strength is only a guess. */
const FEW = 3;

/** @param entries Oldest first. */
export function playbookPage(coach: Coach, entries: readonly Entry[]): Page {
  const games = reviewAll(coach, entries.filter(({ ranked }) => ranked).slice(-RATED));
  const { label, command } = button("train");
  if (games.length === 0) {
    const empty =
      "No ranked games yet. Finish a game without hints, and this page will show how strong your play is with the luck taken out, and where your points go.";
    return { title: "Playbook", blocks: [text(empty)], actions: [{ label, command }] };
  }
  const { blocks, action = { label, command } } = leaks(games);
  return {
    title: "Playbook",
    wide: true,
    blocks: [...rating(games), ...blocks],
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
          ? `It rests on only ${count(rated, "ranked game")}, so it is a rough guess.`
          : `It rests on your last ${count(rated, "ranked game")}, and is good to about ${(2 * standardError).toFixed(1)} either way.`,
        above && `Lose under ${above[1]} a game to be ${above[0]}.`,
      ),
    ),
  ];
}
