import { freshGame } from "../play/deal.js";
import { amendPlay, playOf, withPlay, type State } from "../state.js";
import { refuse, tell, type Context, type Result } from "../step.js";
import { GONE } from "../words.js";

export async function deleteGame(state: State, context: Context, slot: string): Promise<Result> {
  const doomed = await context.library.load(slot);
  if (!doomed) return refuse(state, GONE);
  if (!(await context.library.remove(doomed)))
    return refuse(state, "The game could not be deleted.");
  const { game, left: earlier } = playOf(state);
  const left = earlier?.id === slot ? undefined : earlier;
  const next =
    game.slot === slot
      ? withPlay(state, { kind: "play", game: freshGame(context), left })
      : amendPlay(state, { left, friend: undefined, standing: undefined });
  // A replay may be of the very game that is gone.
  return tell(
    { ...next, activity: next.activity.kind === "replay" ? playOf(next) : next.activity },
    "Game deleted.",
  );
}
