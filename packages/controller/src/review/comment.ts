import type { Coach } from "@poker-dice/coach";
import { isFinished, type SeededRecord } from "../game.js";
import { spoken } from "../news.js";
import { levelOf } from "../progress/strength.js";
import { amendPlay, playOf, type Play, type State } from "../state.js";
import type { Coached, Result } from "../step.js";
import { sentences } from "../words.js";
import { noteCorrection } from "./correction.js";
import { verdictOn } from "./verdict.js";
import { luckLine, perfectScore } from "./terms.js";

/** Adds what the coach owes the player's game: the Tutor's verdict, and the story of a finished game. */
export async function comment(before: State, context: Coached): Promise<Result> {
  const { coach } = context;
  const play = playOf(before);
  const { record } = play.game;
  const last = play.verdict === "owed" ? coach.review(record).decisions.at(-1) : undefined;
  // The story takes the place of praise for the last move, which is often the only one there was.
  const verdict =
    last && (last.mistake || !isFinished(record)) ? verdictOn(coach, last) : undefined;
  const story = isFinished(record) && !play.story ? storyOf(coach, record) : undefined;
  const state = amendPlay(before, {
    verdict: last ? verdict : play.verdict,
    story: story ?? play.story,
  });
  return {
    state: verdict ? await noteCorrection(state, context, play.game) : state,
    events: [],
    aside: sentences(verdict && spoken(verdict), ...(story?.lines ?? [])),
  };
}

function storyOf(coach: Coach, record: SeededRecord): Play["story"] {
  const review = coach.review(record);
  const perfect = perfectScore(coach, record);
  return {
    lines: [
      `Par ${review.par.toFixed(1)}. ${luckLine(review)}`,
      record.hinted
        ? "The coach helped, so this play has no level."
        : `That is ${levelOf(review.lost)} play.`,
      ...(perfect === undefined ? [] : [`Perfect play scored ${perfect} on the same dice.`]),
    ],
    hasMistake: review.decisions.some(({ mistake }) => mistake),
  };
}
