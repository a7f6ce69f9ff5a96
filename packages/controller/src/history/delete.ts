import type { Context } from "../model/context.js";
import { gameOnTable } from "../model/on-show.js";
import { tell, type Result } from "../model/result.js";
import { amendPlay, playOf, withPlay, type State } from "../model/state.js";
import { freshGame } from "../play/switch.js";

/** The state once a game has been deleted. */
export function afterDeleting(state: State, context: Context, slot: string): Result {
  const { game, left: earlier } = playOf(state);
  const left = earlier?.id === slot ? undefined : earlier;
  const next =
    game.slot === slot
      ? withPlay(state, { kind: "play", game: freshGame(context), left })
      : amendPlay(state, { left });
  // A replay may be of the very game that is gone.
  return tell(
    { ...next, activity: gameOnTable(next)?.slot === slot ? playOf(next) : next.activity },
    "Game deleted.",
  );
}
