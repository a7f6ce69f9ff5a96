import { hasHand, isStarted, lastScoring, whyPractice, withScoring } from "../base/game.js";
import { hasOwnDice } from "../base/seeds.js";
import { GONE } from "../base/words.js";
import { button } from "../model/actions.js";
import type { Button } from "../model/command.js";
import type { Context } from "../model/context.js";
import { phaseOf, whyNotNow } from "../model/phase.js";
import { refuse, type Event, type Result } from "../model/result.js";
import { amendPlay, playOf, type State } from "../model/state.js";
import { follow, type GameRef } from "../store/bookmark.js";
import { cancelEntry, canErase, erase, withoutRoll } from "./entry.js";
import { afterMove } from "./moves.js";
import { entering } from "./own-dice.js";
import { ask, NOW_PRACTICE } from "./question.js";
import { ending, putOnTable } from "./switch-game.js";

/** In an entry it takes back one face, with a command that can go no further however fast it comes. */
export function undoButton(state: State): Button {
  const play = playOf(state);
  const leadsBack = play.left && phaseOf(play).kind === "playing";
  return state.activity.kind === "play" && canErase(play) && !leadsBack
    ? button("undo", { command: { type: "erase" } })
    : button("undo", { enabled: canUndo(state) });
}

function canUndo({ activity }: State): boolean {
  if (activity.kind !== "play" || whyNotNow(activity, { type: "undo" })) return false;
  const { record } = activity.game;
  if (activity.left) return true;
  if (record.guest) return false;
  return hasOwnDice(record) ? isStarted(record) : lastScoring(record) !== undefined;
}

export function undo(state: State, context: Context, sure = false): Result | Promise<Result> {
  const { left, hasLeft, game, phase } = playOf(state);
  const { record } = game;
  const category = lastScoring(record);
  if (phase?.kind === "entering" && phase.faces.length > 0) return erase(state);
  if (phase?.kind === "entering" && hasHand(record)) return cancelEntry(state);
  if (left) return bringBack(state, context, left);
  if (hasOwnDice(record) && hasHand(record)) {
    const { state: asking, events } = entering(withoutRoll(state), []);
    return { state: asking, events: [{ type: "told", text: "Took back that roll." }, ...events] };
  }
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
  const back = { ...withScoring(record, undefined), hinted: record.hinted || hinted };
  return { state: afterMove(state, back), events };
}

async function bringBack(state: State, { library }: Context, left: GameRef): Promise<Result> {
  const game = await follow(library, left);
  if (!game) return refuse(amendPlay(state, { left: undefined }), GONE);
  return {
    state: putOnTable(state, game),
    events: [{ type: "switched", text: "Brought back the game you left." }, ...ending(game)],
  };
}
