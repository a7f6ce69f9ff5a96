import { replayRecord } from "@poker-dice/core";
import type { Game } from "../base/game.js";
import type { Context } from "../model/context.js";
import { text, type Page } from "../model/page.js";
import { cardsBlock } from "../review/cards.js";

export async function replacePage(
  game: Game,
  slot: string,
  { library }: Context,
): Promise<Page | undefined> {
  const earlier = await library.load(slot);
  if (!earlier) return undefined;
  return {
    title: "Replace the earlier game?",
    blocks: [
      text("You opened a file of this name before, with other moves. Replace deletes that game."),
      cardsBlock([
        { name: "Earlier", game: replayRecord(earlier.record) },
        { name: "Now", game: replayRecord(game.record) },
      ]),
    ],
    actions: [
      { label: "Keep both", command: { type: "back" } },
      { label: "Replace", command: { type: "delete", game: slot } },
    ],
  };
}
