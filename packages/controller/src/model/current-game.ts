import type { Game } from "../base/game.js";
import { AWAY, GONE } from "../base/words.js";
import type { Context } from "./context.js";
import { refuse, type Result } from "./result.js";
import { playOf, seenGame, type State } from "./state.js";

// Every command acts on the current game, or refuses.

/** The game that an open page is about, or else the one on the table. A drill shows none. */
export function currentSlot(state: State): string | undefined {
  const page = state.pages.at(-1);
  return page && "game" in page && page.game ? page.game : gameOnTable(state)?.slot;
}

/** The player's game, or the one that is being replayed. */
export function gameOnTable(state: State): Game | undefined {
  const { activity } = state;
  const shown = activity.kind === "puzzle" ? activity.within : activity;
  if (shown.kind === "drill") return undefined;
  const game = seenGame(playOf(state));
  return shown.game.slot === game.slot ? game : shown.game;
}

/** A game by its slot, unless it is gone. The player's own may not be stored yet. */
export async function gameAt(
  state: State,
  { library }: Context,
  slot: string,
): Promise<Game | undefined> {
  const game = seenGame(playOf(state));
  return slot === game.slot ? game : library.load(slot);
}

/** Applies a command to the current game. */
export async function withCurrentGame(
  state: State,
  context: Context,
  apply: (game: Game) => Result | Promise<Result>,
  slot: string | undefined = currentSlot(state),
): Promise<Result> {
  if (slot === undefined) return refuse(state, AWAY);
  const game = await gameAt(state, context, slot);
  return game ? apply(game) : refuse(state, GONE);
}
