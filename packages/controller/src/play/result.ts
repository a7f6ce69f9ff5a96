import { followsSeed, type PokerDice } from "@poker-dice/core";
import { button } from "../actions.js";
import type { Play, State } from "../state.js";
import type { View } from "../view.js";
import { count, isDaily, sentences } from "../words.js";
import { canUndo } from "./undo.js";

export const OFFER = "Today's daily game is waiting.";

export function resultView(state: State, play: Play, engine: PokerDice): View["result"] {
  const { game, story, standing, revisited } = play;
  const { guest, seed } = game.record;
  const isBest = standing?.isBest ?? false;
  const replayable = guest ? followsSeed(game.record) : revisited || isDaily(seed);
  const sameDice = button("again", {
    label: "Same dice",
    key: undefined,
    command: { type: "same-dice" },
  });
  return {
    summary: sentences(
      `${guest ? "This game" : "You"} scored ${engine.getScore()}.`,
      isBest && "A new best!",
    ),
    isBest,
    story: [...(story?.lines ?? []), standingLine(play)].filter(Boolean),
    actions: [
      button("new", { label: replayable ? "New game" : "Play again" }),
      button("review"),
      button("history"),
      button("undo", { enabled: canUndo(state) }),
    ],
    more: [
      !guest && button("share"),
      replayable && sameDice,
      !guest && story?.hasMistake && button("retry"),
    ].flatMap((each) => each || []),
  };
}

/** What the other stored games add to a result. */
export function standingLine({ standing, friend }: Play): string {
  return sentences(
    standing !== undefined &&
      standing.streak > 0 &&
      `${friend?.score === undefined ? "Daily streak" : "Streak"}: ${count(standing.streak, "day")}.`,
    friend?.score !== undefined && `Your friend scored ${friend.score}: see Review.`,
  );
}
