import { isTooEarly } from "../base/days.js";
import { isFinished, isStarted } from "../base/game.js";
import { today } from "../base/seeds.js";
import type { Context } from "../model/context.js";
import type { Result } from "../model/result.js";
import { playOf, withPlay, type State } from "../model/state.js";
import { draftsOf } from "./drafts.js";
import { freshGame, playSeed } from "./switch-game.js";

/** Puts today's game on the table at a day's first visit, unless the player is in the middle of something. */
export async function visit(state: State, context: Context): Promise<Result | undefined> {
  const { game, isPlaceholder } = playOf(state);
  const day = today(context.host);
  const isUnfinished = isStarted(game.record)
    ? !isFinished(game.record)
    : draftsOf(state)[game.slot];
  const isAway = state.activity.kind !== "play" || state.pages.length > 0;
  if (state.lastDay === day || isUnfinished || isAway || isPlaceholder) return undefined;

  const { played } = await context.library.attempts(day);
  const isDone = played.some(({ record }) => isFinished(record) && !isTooEarly(record));
  // Yesterday's result is no game to go back to.
  const cleared = withPlay(state, { kind: "play", game: freshGame(context) });
  return playSeed(cleared, context, day, isDone ? "result" : "practice");
}
