import type { PageRef } from "../command.js";
import type { Game } from "../game.js";
import { playOf, type State } from "../state.js";
import { refuse, silent, waitForCoach, type Context, type Result } from "../step.js";

/** The pages that cannot be shown without the coach. */
const COACHED: readonly PageRef["kind"][] = ["review", "progress", "share"];

export function canReview(state: State): boolean {
  const [first] = onShow(state).record.rounds;
  return first !== undefined && (first.category !== undefined || first.rolls.length > 1);
}

/** The game that a page is about, unless that is gone. */
export async function gameOf(
  ref: PageRef,
  state: State,
  { library }: Context,
): Promise<Game | undefined> {
  return "game" in ref && ref.game ? library.load(ref.game) : onShow(state);
}

/** Opens pages. Some wait for the coach, and one that corrects the last scoring has that noted. */
export async function show(
  state: State,
  context: Context,
  pages: readonly PageRef[],
): Promise<Result> {
  const top = pages.at(-1);
  const { coach } = context;
  if (!top || !COACHED.includes(top.kind)) return silent({ ...state, pages });
  if (top.kind === "review" && !top.game && !canReview(state))
    return refuse(state, "Nothing to review yet. Make a decision first.");
  if (!coach) return waitForCoach(state);

  const game = top.kind !== "progress" && (await gameOf(top, state, context));
  const { noteCorrection } = await import("../lessons.js");
  return silent({
    ...(game ? await noteCorrection(state, { ...context, coach }, game) : state),
    pages,
  });
}

function onShow(state: State): Game {
  return state.activity.kind === "replay" && state.activity.game.slot !== playOf(state).game.slot
    ? state.activity.game
    : playOf(state).game;
}
