import { isFinished, isStarted } from "../base/game.js";
import { today } from "../base/seeds.js";
import { sentences } from "../base/words.js";
import { load } from "../files/open.js";
import type { Start } from "../model/start.js";
import { silent, type Result } from "../model/result.js";
import { amendPlay, playOf, withPlay, type Play, type State } from "../model/state.js";
import { draftedEntry } from "../play/drafts.js";
import { readOptions } from "../play/option.js";
import { ending, freshGame, playSeed, resumed, startOwnDice } from "../play/switch-game.js";
import { visit } from "../play/visit.js";
import { followLinks } from "../share/follow-links.js";
import { follow, readBookmark, type Bookmark } from "../store/bookmark.js";
import type { Shell } from "./shell.js";

const PITCH = "Everyone has these dice today, and a coach will tell your luck from your skill.";

const ENDED: Readonly<Record<NonNullable<Bookmark["away"]>, string>> = {
  replay: "The reload ended your replay. Review leads back to it.",
  drill: "The reload ended Train. The puzzles that you tried are kept.",
};

/** A window's first state: where the player was, and then what they asked for. */
export async function start(shell: Shell, first: Start): Promise<Result> {
  const [{ play, away, drafts, day }, options] = await Promise.all([
    readLastGame(shell),
    readOptions(shell),
  ]);
  const state: State = {
    activity: play,
    options,
    drafts,
    lastDay: day,
    pages: [],
    health: { notices: {} },
  };
  if (first.kind === "own-dice") return startOwnDice(state, shell);
  if (first.kind === "file") return load(state, shell, first.file);
  const result = await playFirst(state, shell, first);
  const { record } = playOf(result.state).game;
  const isPitched = first.kind === "visit" || (first.kind === "links" && !shell.host.terminal);
  const isNewcomer = !day && !play.game.stored && !isStarted(record) && !record.repeated;
  if (isPitched && isNewcomer && record.seed === today(shell.host))
    return { ...result, events: result.events.with(-1, { type: "switched", text: PITCH }) };
  const text = away && ENDED[away];
  return text ? { ...result, events: [{ type: "told", text }, ...result.events] } : result;
}

async function playFirst(state: State, shell: Shell, first: Start): Promise<Result> {
  const { game } = playOf(state);
  switch (first.kind) {
    case "links":
      return followLinks(state, shell, first);
    case "daily":
      return playSeed(state, shell, today(shell.host), "result", game);
    case "seed": {
      // A finished game is left for practice, even if it is still on the table.
      const current = isFinished(game.record) ? undefined : game;
      return playSeed(state, shell, first.seed, "practice", current);
    }
    case "visit":
      return (await visit(state, shell)) ?? welcome(state);
    default:
      return welcome(state);
  }
}

/** Takes in what has changed while the window was left alone. Storing does the same for its game. */
export async function catchUp(before: State, shell: Shell, isVisit: boolean): Promise<Result> {
  const state = { ...before, options: await readOptions(shell, before.options) };
  if (!playOf(state).isPlaceholder)
    return (isVisit && (await visit(state, shell))) || silent(state);
  const { play } = await readLastGame(shell);
  return isStarted(play.game.record)
    ? welcome(withPlay(state, play))
    : silent(amendPlay(state, { isPlaceholder: play.isPlaceholder }));
}

async function readLastGame(
  shell: Shell,
): Promise<{ play: Play } & Pick<Bookmark, "away" | "drafts" | "day">> {
  const { library } = shell;
  const { current, left, drafts, away, day } = await readBookmark(library.storage);
  const game = current && (await follow(library, current));
  // A game that could not be read looks like one that was never rolled.
  const isPlaceholder = library.storage.failure !== undefined && !game?.stored;
  if (!game || isPlaceholder)
    return { play: { kind: "play", game: freshGame(shell), isPlaceholder }, drafts, day };
  return {
    play: { kind: "play", game, left, phase: draftedEntry(game, drafts) },
    away,
    drafts,
    day,
  };
}

function welcome(state: State): Result {
  const { game, isPlaceholder } = playOf(state);
  const isOver = isFinished(game.record);
  const text = sentences(
    isStarted(game.record) && !isOver && resumed(game),
    isPlaceholder && "Any game that you had begun comes back when storage answers.",
  );
  return { state, events: [{ type: "switched", text }, ...ending(game)] };
}
