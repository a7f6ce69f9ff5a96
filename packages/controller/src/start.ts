import type { Start } from "./command.js";
import { isFinished, isStarted } from "./game.js";
import { follow, readBookmark } from "./keeping/bookmark.js";
import { load } from "./keeping/files.js";
import { readOptions } from "./keeping/options.js";
import { ending, freshGame, playSeed } from "./play/deal.js";
import { today } from "./play/seeds.js";
import { amendPlay, playOf, withPlay, type Play, type State } from "./state.js";
import { silent, type Context, type Result } from "./step.js";
import { sentences, UNDO_RETURNS } from "./words.js";

/** A window's first state: where the player was, and then what they asked for. */
export async function start(context: Context, first: Start): Promise<Result> {
  const [activity, options] = await Promise.all([lastPlay(context), readOptions(context.storage)]);
  const state: State = { activity, options, pages: [], notices: {} };
  if (first.file) return load(state, context, first.file);
  return first.daily || first.seed !== undefined || first.friend
    ? followLink(state, context, first)
    : welcome(state);
}

export async function followLink(
  state: State,
  context: Context,
  { seed, daily, link, friend }: Start,
): Promise<Result> {
  if (friend) return (await import("./share/challenge.js")).challenge(state, context, seed, friend);
  const wanted = daily ? today(context.host) : seed;
  if (wanted === undefined) return silent(state);
  return playSeed(
    state,
    context,
    wanted,
    daily || link ? "result" : "practice",
    playOf(state).game,
  );
}

/** Takes in what has changed while the window was left alone. Storing does the same for its game. */
export async function catchUp(before: State, context: Context): Promise<Result> {
  const state = { ...before, options: await readOptions(context.storage, before.options) };
  if (!playOf(state).standIn) return silent(state);
  const play = await lastPlay(context);
  return isStarted(play.game.record)
    ? welcome(withPlay(state, play))
    : silent(amendPlay(state, { standIn: play.standIn }));
}

async function lastPlay(context: Context): Promise<Play> {
  const { host, storage, library } = context;
  const { current, left } = await readBookmark(host, storage);
  const game = current && (await follow(library, current));
  // A game that could not be read looks like one that was never rolled.
  if (storage.failure !== undefined && !game?.stored)
    return { kind: "play", game: freshGame(context), standIn: true };
  return game ? { kind: "play", game, left } : { kind: "play", game: freshGame(context) };
}

function welcome(state: State): Result {
  const { game, left, standIn } = playOf(state);
  const isOver = isFinished(game.record);
  // At game over, Undo would be taken to mean the last scoring.
  const text = sentences(
    isStarted(game.record) && !isOver && "Welcome back.",
    isOver && left && UNDO_RETURNS,
    standIn && "Any game that you had begun comes back when storage answers.",
  );
  return { state, events: [{ type: "switched", text }, ...ending(game)] };
}
