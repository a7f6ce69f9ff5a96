import { isDaily, parseSeed } from "@poker-dice/core";
import { countsForStreak, isTooEarly } from "../base/days.js";
import { isFinished, isFirstAttempt, isStarted, type Game } from "../base/game.js";
import { hasSameMoves } from "../base/moves.js";
import { freshSeed, isDrawn, ownDiceSeed, today } from "../base/seeds.js";
import { sentences, UNDO_RETURNS } from "../base/words.js";
import type { Context } from "../model/context.js";
import { refuse, type Event, type Result } from "../model/result.js";
import { playOf, seenGame, type State } from "../model/state.js";
import { refOf, type GameRef } from "../store/bookmark.js";
import { attemptAt } from "../store/slots.js";
import { draftedEntry, draftsOf } from "./drafts.js";

// The commands that put another game on the table. None of them harms the game that was there.

/** A fresh seed has never been played, so storage need not be asked. */
export function freshGame({ host }: Context): Game {
  return attemptAt(freshSeed(host), 1);
}

export function newGame(state: State, context: Context): Result {
  return switchTo(state, freshGame(context), "New game.");
}

export function startOwnDice(state: State, { host }: Context): Result {
  return switchTo(state, attemptAt(ownDiceSeed(host), 1), "New game, with your own dice.");
}

/**
 * Resumes the seed's first attempt, which is the one that ranks. Once that is finished, it shows the
 * result or goes on to practice, as `ifFinished` says.
 * @param current A game to stay with rather than that, as a reloaded page does.
 */
export async function playSeed(
  state: State,
  { host, library }: Context,
  text: string,
  ifFinished: "result" | "practice",
  current?: Game,
): Promise<Result> {
  const parsed = parseSeed(text);
  if (!parsed.ok) return refuse(state, `That is not a seed: ${parsed.cause}.`);
  const { seed } = parsed;
  const name = spokenName(seed, host);
  const { played: all, next } = await library.attempts(seed);
  // A game whose every move was taken back is not to be begun again as a first attempt.
  const played = all.filter(({ record }) => isStarted(record));
  const firsts = played.filter(({ record }) => isFirstAttempt(record));
  const isOpen = ({ record }: Game): boolean => !isFinished(record);
  const game =
    firsts.find(isOpen) ??
    (current?.record.seed === seed && !current.record.guest ? current : undefined) ??
    (ifFinished === "result"
      ? (firsts[0] ?? played.findLast((each) => !isOpen(each)))
      : undefined) ??
    played.findLast(isOpen) ??
    next;

  if (!isOpen(game)) return switchTo(state, game, `You have finished ${name}.`);
  if (isStarted(game.record))
    return switchTo(state, game, resumed(game, game.slot === current?.slot ? undefined : name));
  const counts = isDaily(seed) && countsForStreak(seed, today(host));
  const wasEarly = counts && played.length > 0 && played.every(({ record }) => isTooEarly(record));
  return switchTo(
    state,
    game,
    sentences(
      game.record.repeated
        ? `You have played ${name} before, so this is practice.`
        : !isDrawn(seed) && `Playing ${name}.`,
      wasEarly && "It does count for your streak, as that game was too early.",
      isDaily(seed) &&
        !counts &&
        (seed > today(host) ? TOO_EARLY : "It is too late to count for your streak."),
    ),
  );
}

const TOO_EARLY = "It is too early to count for your streak: play it again on its day.";

/** What is said of a game that goes on. @param name Nothing, if it never left the table. */
export function resumed({ record }: Game, name?: string): string {
  return sentences(
    name ? `Resumed ${name}.` : "Welcome back.",
    isTooEarly(record) &&
      "You began it too early for your streak: finish it, and play it again on its day.",
  );
}

function spokenName(seed: string, host: Context["host"]): string {
  if (seed === today(host)) return "today's game";
  if (isDrawn(seed)) return "this game";
  return `${isDaily(seed) ? "the daily game of" : "seed"} ${seed}`;
}

export function switchTo(state: State, game: Game, text: string): Result {
  const play = playOf(state);
  const { game: last, left: earlier, phase } = play;
  // Asking for the game that is there already is only looking at it.
  const isThere = [last, seenGame(play)].some(({ record }) => hasSameMoves(record, game.record));
  if (phase && game.slot === last.slot && isThere)
    return { state: { ...state, activity: play, pages: [] }, events: [{ type: "switched", text }] };
  // A game that was never begun is not worth going back to.
  const isBegun = isStarted(last.record) || draftsOf(state)[last.slot];
  const ref = game.slot !== last.slot && isBegun ? refOf(last) : earlier;
  const left = ref?.id === game.slot ? undefined : ref;
  return {
    state: putOnTable(state, game, left),
    events: [{ type: "switched", text: sentences(text, left && UNDO_RETURNS) }, ...ending(game)],
  };
}

export function putOnTable(state: State, game: Game, left?: GameRef): State {
  const drafts = draftsOf(state);
  const phase = draftedEntry(game, drafts);
  return { ...state, drafts, activity: { kind: "play", game, left, phase }, pages: [] };
}

/** The event that goes with putting a finished game on the table. */
export function ending({ record }: Game): Event[] {
  return isFinished(record) ? [{ type: "ended" }] : [];
}

/** Leaves a replay or a puzzle for where the player was before it. */
export function goBack(state: State): Result {
  const { activity } = state;
  if (activity.kind === "play") return { state, events: [] };
  const { play } = activity;
  if (activity.kind === "puzzle" && activity.within.kind === "replay")
    return {
      state: { ...state, activity: { ...activity.within, play } },
      events: [{ type: "coached" }],
    };
  const { from } = activity.kind === "replay" ? activity : activity.within;
  if (from) return { state: { ...state, activity: play, pages: from }, events: [] };
  return {
    state: { ...state, activity: play },
    events: [{ type: "switched", text: "Back to your game." }, ...ending(play.game)],
  };
}
