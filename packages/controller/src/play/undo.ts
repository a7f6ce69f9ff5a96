import {
  isStarted,
  lastScoring,
  takenBack,
  whyPractice,
  withScoring,
  type SeededRecord,
} from "../base/game.js";
import { hasOwnDice } from "../base/seeds.js";
import { GONE } from "../base/words.js";
import type { Context } from "../model/context.js";
import { refuse, type Event, type Result } from "../model/result.js";
import { amendPlay, playOf, type State } from "../model/state.js";
import { follow, type GameRef } from "../store/bookmark.js";
import { afterMove } from "./moves.js";
import { entering } from "./own-dice.js";
import { ask, NOW_PRACTICE } from "./question.js";
import { ending } from "./switch.js";

export function canUndo({ activity }: State): boolean {
  if (activity.kind !== "play") return false;
  const { left, game } = activity;
  const { record } = game;
  if (left || activity.entered?.length) return true;
  if (record.guest) return false;
  return hasOwnDice(record) ? isStarted(record) : lastScoring(record) !== undefined;
}

export function undo(state: State, context: Context, sure = false): Result | Promise<Result> {
  const { left, hasLeft, game, entered } = playOf(state);
  const { record } = game;
  const category = lastScoring(record);
  if (entered?.length) return entering(state, entered.slice(0, -1));
  if (entered && isStarted(record) && !category) return entering(state, undefined);
  if (left) return bringBack(state, context, left);
  if (hasOwnDice(record) && isStarted(record) && !category) return takeBackRoll(state, record);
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

/** The holds before it stay, and the roll is asked for again. */
function takeBackRoll(state: State, record: SeededRecord): Result {
  const rolls = record.rounds.at(-1)!.rolls.slice(0, -1);
  const rounds = [...record.rounds.slice(0, -1), ...(rolls.length > 0 ? [{ rolls }] : [])];
  return {
    state: afterMove(state, takenBack(record, rounds), { entered: [] }),
    events: [{ type: "told", text: "Took back that roll." }, { type: "entered" }],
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
