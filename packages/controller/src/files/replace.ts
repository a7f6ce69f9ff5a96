import { replayRecord } from "@poker-dice/core";
import { isStarted, takenBack, type Game } from "../base/game.js";
import type { Context } from "../model/context.js";
import { text, type Page } from "../model/page.js";
import { silent, tell, type Result } from "../model/result.js";
import { amendPlay, playOf, type State } from "../model/state.js";
import { cardsBlock } from "../review/cards.js";

/** Both games are stored by now, so to give no answer loses nothing. */
export async function replacePage(
  game: Game,
  slot: string,
  { library }: Context,
): Promise<Page | undefined> {
  const earlier = await library.load(slot);
  if (!earlier || !isStarted(earlier.record)) return undefined;
  return {
    title: "Replace the earlier game?",
    blocks: [
      text("A file of this name gave a game with some of the same dice. Is this a correction?"),
      cardsBlock([
        { name: "Earlier", game: replayRecord(earlier.record) },
        { name: "Now", game: replayRecord(game.record) },
      ]),
    ],
    actions: [
      { label: "Keep both", command: { type: "back" } },
      { label: "Replace", command: { type: "replace", game: slot } },
    ],
  };
}

export function replace(state: State, earlier: Game): Result {
  const { state: next, effects = [] } = emptying(state, earlier);
  return tell({ ...next, pages: [] }, "Replaced the earlier game.", ...effects);
}

/** Takes back all of a game's moves. Unlike deleting it, that holds against an older backup. */
export function emptying(state: State, earlier: Game): Result {
  const { game, left } = playOf(state);
  const empty = { ...earlier, record: takenBack(earlier.record, []) };
  const next = amendPlay(state, {
    game: game.slot === empty.slot ? empty : game,
    left: left?.id === empty.slot ? undefined : left,
  });
  return silent(next, { type: "store", game: empty });
}
