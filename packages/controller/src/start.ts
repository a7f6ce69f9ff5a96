import { parseSeed } from "@poker-dice/core";
import type { Start } from "./command.js";
import { isFinished, isStarted } from "./game.js";
import { follow, readBookmark } from "./keeping/bookmark.js";
import { load } from "./keeping/files.js";
import { ending, freshGame, playSeed } from "./play/deal.js";
import { today } from "./play/seeds.js";
import type { State } from "./state.js";
import type { Context, Result } from "./step.js";

/** A window's first state: where the player was, and then what they asked for. */
export async function start(context: Context, { seed, daily, file }: Start): Promise<Result> {
  const { host, storage, library } = context;
  const { current, left } = await readBookmark(host, storage);
  const last = current && (await follow(library, current));
  const game = last ?? freshGame(context);
  const state: State = {
    activity: { kind: "play", game, left: last && left },
    pages: [],
    notices: {},
  };
  if (file) return load(state, context, file);

  const wanted = daily ? today(host) : seed;
  const parsed = wanted === undefined ? undefined : parseSeed(wanted);
  // Reloading a seed's page shows its game as it stands, even a finished one.
  if (wanted !== undefined && !(parsed?.ok && parsed.seed === last?.record.seed))
    return playSeed(state, context, wanted);
  const text = isStarted(game.record) && !isFinished(game.record) ? "Welcome back." : "";
  return { state, events: [{ type: "switched", text }, ...ending(game)] };
}
