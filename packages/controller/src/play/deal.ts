import { parseSeed } from "@poker-dice/core";
import { isFinished, isStarted, type Game } from "../game.js";
import { refOf } from "../keeping/bookmark.js";
import type { State } from "../state.js";
import { refuse, type Context, type Event, type Result } from "../step.js";
import { GONE, sentences } from "../words.js";
import { freshSeed, today } from "./seeds.js";

// The commands that put another game on the table. None of them harms the game that was there.

/** A fresh seed has never been played, so storage need not be asked. */
export function freshGame({ library, host }: Context): Game {
  return library.deal(freshSeed(host), 1);
}

export function newGame(state: State, context: Context): Result {
  return switchTo(state, freshGame(context), "New game.");
}

export function dailyGame(state: State, context: Context): Promise<Result> {
  return playSeed(state, context, today(context.host), "today's game");
}

/** Resumes the seed's unfinished game, or else starts one. */
export async function playSeed(
  state: State,
  { library }: Context,
  text: string,
  title?: string,
): Promise<Result> {
  const parsed = parseSeed(text);
  if (!parsed.ok) return refuse(state, `That is not a seed: ${parsed.cause}.`);
  const name = title ?? `seed ${parsed.seed}`;
  const { played, next } = await library.attempts(parsed.seed);
  const unfinished = played.findLast(({ record }) => !isFinished(record));
  if (unfinished) return switchTo(state, unfinished, `Resumed ${name}.`);
  const again = `You have played ${name} before, so this is practice.`;
  return switchTo(state, next, next.record.repeated ? again : `Playing ${name}.`);
}

export async function resume(state: State, { library }: Context, slot: string): Promise<Result> {
  const game = await library.load(slot);
  return game ? switchTo(state, game, "Resumed.") : refuse(state, GONE);
}

export function switchTo(state: State, game: Game, text: string): Result {
  const { game: last, left: earlier } = state.activity;
  // A game that was never rolled is not worth going back to.
  const ref = game.slot !== last.slot && isStarted(last.record) ? refOf(last) : earlier;
  const left = ref?.id === game.slot ? undefined : ref;
  const switched = sentences(text, left && "Undo brings back the game you left.");
  return {
    state: { ...state, activity: { kind: "play", game, left }, pages: [] },
    events: [{ type: "switched", text: switched }, ...ending(game)],
  };
}

/** The event that goes with putting a finished game on the table. */
export function ending({ record }: Game): Event[] {
  return isFinished(record) ? [{ type: "ended" }] : [];
}
