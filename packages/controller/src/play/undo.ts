import { lastScoring, withScoring } from "../game.js";
import { follow } from "../keeping/bookmark.js";
import type { Play, State } from "../state.js";
import { refuse, type Context, type Event, type Result } from "../step.js";
import { GONE } from "../words.js";
import { ending } from "./deal.js";
import { afterMove } from "./moves.js";

export function canUndo({ left, game }: Play): boolean {
  return left !== undefined || lastScoring(game.record) !== undefined;
}

export async function undo(state: State, { library }: Context): Promise<Result> {
  const { left, game, corrected } = state.activity;
  if (left) {
    const back = await follow(library, left);
    const now: State = { ...state, pages: [], activity: { kind: "play", game: back ?? game } };
    if (!back) return refuse(now, GONE);
    const text = "Brought back the game you left.";
    return { state: now, events: [{ type: "switched", text }, ...ending(back)] };
  }
  const category = lastScoring(game.record);
  if (!category)
    return refuse(state, "Nothing to undo. A scoring can be taken back until the next roll.");

  // Taking back a choice that Review has just corrected is as good as a hint.
  const record = { ...game.record, hinted: game.record.hinted || corrected };
  const events: Event[] = [{ type: "undone", category }];
  if (corrected && !game.record.hinted)
    events.push({ type: "told", text: "After a review, that makes this game practice." });
  return { state: afterMove(state, withScoring(record, undefined)), events };
}
