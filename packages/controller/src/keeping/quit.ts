import { playOf, type State } from "../state.js";
import { silent, type Context, type Result } from "../step.js";
import { store } from "./store.js";

/** Quits, but asks first if that would lose play which storage still will not take. */
export async function quit(before: State, context: Context, sure = false): Promise<Result> {
  const { state } = await store(silent(before), context, false);
  if (!sure && context.library.unsaved.length > 0)
    return silent({ ...state, pages: [{ kind: "unsaved" }] });
  return silent({ ...state, activity: playOf(state), pages: [], closed: true });
}
