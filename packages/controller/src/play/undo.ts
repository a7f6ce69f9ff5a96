import { lastScoring, takenBack, whyPractice, withScoring } from "../base/game.js";
import { GONE } from "../base/words.js";
import type { Context } from "../model/context.js";
import { refuse, type Event, type Result } from "../model/result.js";
import { amendPlay, playOf, type State } from "../model/state.js";
import { follow, type GameRef } from "../store/bookmark.js";
import { afterMove } from "./moves.js";
import { ask, NOW_PRACTICE } from "./question.js";
import { ending } from "./switch.js";

export function canUndo({ activity }: State): boolean {
  if (activity.kind !== "play") return false;
  const { left, game } = activity;
  return left !== undefined || (lastScoring(game.record) !== undefined && !game.record.guest);
}

export function undo(state: State, context: Context, sure = false): Result | Promise<Result> {
  const { left, hasLeft, game } = playOf(state);
  if (left) return bringBack(state, context, left);
  const { record } = game;
  const category = lastScoring(record);
  if (record.guest) return refuse(state, "A finished game that came as a file cannot be changed.");
  if (!category && hasLeft)
    return refuse(state, "A move cannot be undone. The game you left is in History.");
  if (!category)
    return refuse(state, "Nothing to undo. A scoring can be taken back until the next roll.");

  // Taking back a choice that the coach has corrected is as good as a hint.
  const hinted = record.corrected === record.rounds.length;
  const endsRank = hinted && !whyPractice(record);
  if (endsRank && !sure) return ask(state, "undo");
  const events: Event[] = [{ type: "undone", category }];
  if (endsRank) events.push({ type: "told", text: NOW_PRACTICE });
  return {
    state: afterMove(
      state,
      takenBack(
        { ...record, hinted: record.hinted || hinted },
        withScoring(record, undefined).rounds,
      ),
    ),
    events,
  };
}

async function bringBack(state: State, { library }: Context, left: GameRef): Promise<Result> {
  const game = await follow(library, left);
  if (!game) return refuse(amendPlay(state, { left: undefined }), GONE);
  return {
    state: { ...state, pages: [], activity: { kind: "play", game } },
    events: [{ type: "switched", text: "Brought back the game you left." }, ...ending(game)],
  };
}
