import { lastScoring, whyPractice, type Game } from "../game.js";
import { amendPlay, playOf, type State } from "../state.js";
import type { Coached } from "../step.js";

/**
 * For whatever is about to show a game's mistakes. If the last is a scoring that Undo could still take
 * back, the game's record says from now on that the coach has corrected it.
 */
export async function noteCorrection(
  state: State,
  { coach, library }: Coached,
  { slot, record }: Game,
): Promise<State> {
  const corrected = record.rounds.length;
  if (!lastScoring(record) || record.corrected === corrected || whyPractice(record)) return state;
  if (!coach.review(record).decisions.at(-1)?.mistake) return state;

  const noted = (game: Game): Game => ({ ...game, record: { ...game.record, corrected } });
  const { game } = playOf(state);
  if (game.slot === slot) return amendPlay(state, { game: noted(game) });
  const stored = await library.load(slot);
  if (stored) await library.sync(noted(stored));
  return state;
}
