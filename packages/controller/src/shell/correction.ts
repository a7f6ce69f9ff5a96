import { lastScoring, whyPractice, type Game } from "../base/game.js";
import type { PageRef } from "../model/command.js";
import type { Context } from "../model/context.js";
import type { Derived } from "../model/derived.js";
import { gameAt, currentSlot } from "../model/current-game.js";
import type { Result } from "../model/result.js";
import { amendPlay, playOf, type State } from "../model/state.js";
import type { Shell } from "./shell.js";

/** The pages that show a game's mistakes. */
const JUDGING: readonly PageRef["kind"][] = ["review", "share"];

/**
 * Looks at what is about to be shown. If that corrects a scoring which Undo could still take back,
 * the game's record says so from now on.
 */
export async function recordCorrection(
  result: Result,
  shell: Shell,
  { verdict }: Derived,
): Promise<Result> {
  const { state, effects = [] } = result;
  const game = await judgedGame(state, shell, verdict !== undefined);
  if (!game) return result;
  const { record } = game;
  const corrected = record.rounds.length;
  if (!lastScoring(record) || record.corrected === corrected || whyPractice(record)) return result;
  if (!shell.coachApi?.coach.review(record).decisions.at(-1)?.mistake) return result;

  const recorded = { ...game, record: { ...record, corrected } };
  return game.slot === playOf(state).game.slot
    ? { ...result, state: amendPlay(state, { game: recorded }) }
    : { ...result, effects: [...effects, { type: "store", game: recorded }] };
}

/** The game whose last decision the player can see judged. */
async function judgedGame(
  state: State,
  context: Context,
  hasVerdict: boolean,
): Promise<Game | undefined> {
  const { activity, pages } = state;
  const at = async (slot?: string): Promise<Game | undefined> =>
    slot === undefined ? undefined : gameAt(state, context, slot);
  const judging = pages.findLast(({ kind }) => JUDGING.includes(kind));
  if (judging || activity.kind === "replay")
    return at(currentSlot({ ...state, pages: judging ? [judging] : [] }));
  if (activity.kind === "play")
    return hasVerdict || activity.phase?.kind === "caught" ? activity.game : undefined;
  const game = await at(activity.puzzle.slot);
  return game?.record.rounds.length === activity.puzzle.record.rounds.length ? game : undefined;
}
