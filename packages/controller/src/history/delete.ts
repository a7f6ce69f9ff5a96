import type { Context } from "../model/context.js";
import { gameOnTable } from "../model/current-game.js";
import { amendPlay, playOf, withPlay, type State } from "../model/state.js";
import { freshGame } from "../play/switch-game.js";

/** The state once a game has been deleted. */
export async function afterDeleting(state: State, context: Context, slot: string): Promise<State> {
  const { game, left: earlier } = playOf(state);
  const left = earlier?.id === slot ? undefined : earlier;
  // The game on the table may have lost its rank to the one that is gone.
  const next =
    game.slot === slot
      ? withPlay(state, { kind: "play", game: freshGame(context), left })
      : amendPlay(state, { left, game: await context.library.withRank(game) });
  // A replay may be of the very game that is gone.
  return { ...next, activity: gameOnTable(next)?.slot === slot ? playOf(next) : next.activity };
}
