import { isFinished, type Game } from "../game.js";
import { ending, freshGame } from "../play/deal.js";
import { playOf, withPlay, type State } from "../state.js";
import type { Context, Result } from "../step.js";
import { refOf, writeBookmark } from "./bookmark.js";
import { hasSameMoves } from "./lineage.js";

/**
 * Stores what a command did, and tries again whatever storage has refused. If another window has
 * moved the game on or deleted it, the result says so in place of the command's.
 * @param active Whether the player is at this window, so that the next start should find its game.
 */
export async function store(result: Result, context: Context, active: boolean): Promise<Result> {
  const { host, storage, library } = context;
  const ours = playOf(result.state).game;
  const stored = caughtUp(result, await library.sync(ours), context);
  for (const other of library.unsaved) if (other.slot !== ours.slot) await library.sync(other);

  const { game, left, standIn } = playOf(stored.state);
  // After quitting a finished game, the next start deals a new one.
  const done = stored.state.closed && isFinished(game.record);
  if (active && !standIn)
    await writeBookmark(host, storage, done ? {} : { current: refOf(game), left });
  await storage.flush();
  return stored;
}

function caughtUp(
  { state, events, aside }: Result,
  game: Game | "deleted",
  context: Context,
): Result {
  const play = playOf(state);
  if (game !== "deleted" && hasSameMoves(game.record, play.game.record)) {
    const text = "This seed has also been played elsewhere. Both games are kept.";
    const told = game.slot === play.game.slot ? [] : [{ type: "told", text } as const];
    return { state: withPlay(state, { ...play, game }), events: [...events, ...told], aside };
  }

  const [next, text] =
    game === "deleted"
      ? [freshGame(context), "That game was deleted in another window. Here is a new one."]
      : [game, "This game moved on in another window. Here is where it stands."];
  // A review would go on to judge moves that it was not opened for.
  const pages = state.pages.filter(({ kind }) => kind !== "review");
  return {
    state: { ...withPlay(state, { kind: "play", game: next }), pages },
    events: [{ type: "switched", text }, ...ending(next)],
  };
}

/** The warning that stays up for as long as storage fails. */
export function storageWarning(state: State, { storage, library }: Context): string | undefined {
  const cause = storage.failure;
  if (cause === undefined) return undefined;
  return playOf(state).standIn || library.unsaved.length > 0 || storage.waiting.size > 0
    ? `Your game is not being saved (${cause}). Save As can keep a copy.`
    : `Your stored games cannot be reached (${cause}).`;
}
