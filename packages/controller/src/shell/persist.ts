import { isFinished, type Game } from "../base/game.js";
import { hasSameMoves } from "../base/moves.js";
import { today } from "../base/seeds.js";
import type { Context } from "../model/context.js";
import type { Result } from "../model/result.js";
import { playOf, seenGame, withPlay, type Health, type State } from "../model/state.js";
import { draftsOf } from "../play/drafts.js";
import { ending, freshGame } from "../play/switch-game.js";
import { refOf, writeBookmark, type Bookmark } from "../store/bookmark.js";
import type { Shell } from "./shell.js";

/**
 * Stores the player's game, and tries again any that storage has refused. If another window has
 * moved the game on or deleted it, the result says so in place of the command's events.
 */
export async function persistGames(result: Result, shell: Shell): Promise<Result> {
  const { library } = shell;
  const ours = playOf(result.state).game;
  const kept = caughtUp(result, await library.sync(ours), shell);
  const play = playOf(kept.state);
  library.showAs(play.phase?.kind === "caught" ? seenGame(play) : undefined);
  for (const other of library.unsaved) if (other.slot !== ours.slot) await library.sync(other);
  return { ...kept, effects: result.effects };
}

function caughtUp({ state, events }: Result, game: Game | "deleted", context: Context): Result {
  const play = playOf(state);
  if (game !== "deleted" && hasSameMoves(game.record, play.game.record)) {
    const text = "This seed has also been played elsewhere. Both games are kept.";
    const told = game.slot === play.game.slot ? [] : [{ type: "told", text } as const];
    return { state: withPlay(state, { ...play, game }), events: [...events, ...told] };
  }

  const [next, text] =
    game === "deleted"
      ? [freshGame(context), "That game was deleted in another window. Here is a new one."]
      : [game, "This game moved on in another window. Here is where it stands."];
  // A review would go on to judge moves that it was not opened for.
  const pages = state.pages.filter(
    (page) => page.kind !== "review" || (page.game ?? play.game.slot) !== play.game.slot,
  );
  return {
    state: { ...withPlay(state, { kind: "play", game: next }), pages },
    events: [{ type: "switched", text }, ...ending(next)],
  };
}

/**
 * Sets aside what was found damaged, stores the notes, and gives the state with storage's health.
 * @param active Whether the player is at this window, so that the next start should find its game.
 */
export async function persistNotes(state: State, shell: Shell, active: boolean): Promise<State> {
  const { library } = shell;
  const { storage } = library;
  await storage.quarantineAll();
  const lastDay = active ? today(shell.host) : state.lastDay;
  if (active && !playOf(state).isPlaceholder)
    await persistBookmark({ ...bookmarkOf(state), day: lastDay }, shell);
  await storage.flush();
  const health: Health = {
    failure: storage.failure,
    unsaved: library.unsaved.length > 0 ? "moves" : storage.waiting.size > 0 ? "notes" : undefined,
    notices: { ...state.health.notices, ...storage.takeNotices() },
  };
  return { ...state, health, lastDay };
}

/** Another window may have taken the bookmark, but a move does not wait to look. */
async function persistBookmark(bookmark: Bookmark, shell: Shell): Promise<void> {
  const { revision, storage } = shell.library;
  const place = JSON.stringify([revision, bookmark]);
  if (place !== shell.lastBookmark) await writeBookmark(storage, bookmark);
  shell.lastBookmark = place;
}

function bookmarkOf(state: State): Bookmark {
  const { game, left } = playOf(state);
  const drafts = draftsOf(state);
  // After quitting a finished game, the next start deals a new one.
  if (state.closed && isFinished(game.record)) return { drafts };
  const { activity } = state;
  const shown = activity.kind === "puzzle" ? activity.within : activity;
  const away = shown.kind === "play" ? undefined : shown.kind;
  return { current: refOf(game), left, drafts, away };
}
