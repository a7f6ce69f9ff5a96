import { freshGame } from "../play/deal.js";
import type { Play, State } from "../state.js";
import { refuse, tell, type Context, type Result } from "../step.js";

export async function deleteGame(state: State, context: Context, slot: string): Promise<Result> {
  if (!(await context.library.remove(slot))) return refuse(state, "The game could not be deleted.");
  const { game, left, hint } = state.activity;
  const activity: Play = {
    kind: "play",
    left: left?.id === slot ? undefined : left,
    ...(game.slot === slot ? { game: freshGame(context) } : { game, hint }),
  };
  return tell({ ...state, activity }, "Game deleted.");
}
