import { makeRecord } from "@poker-dice/core";
import { isFinished } from "../game.js";
import type { Context, Result } from "../step.js";
import { refOf, writeBookmark } from "./bookmark.js";

/** Stores what a command did. If another window has moved the game on, the result is that game. */
export async function store({ state, events }: Result, context: Context): Promise<Result> {
  const { game: ours, left } = state.activity;
  const game = await context.library.sync(ours);
  // After quitting a finished game, the next start deals a new one.
  const done = state.closed && isFinished(game.record);
  await writeBookmark(context.host, context.storage, done ? {} : { current: refOf(game), left });

  const [before, after] = [ours, game].map(({ record: { rounds } }) => makeRecord({ rounds }));
  if (before === after)
    return { state: { ...state, activity: { ...state.activity, game } }, events };
  const text = "This game moved on in another window. Here is where it stands.";
  return {
    state: { ...state, activity: { kind: "play", game } },
    events: [{ type: "switched", text }],
  };
}
