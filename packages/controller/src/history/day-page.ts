import { replayRecord } from "@poker-dice/core";
import { countsForStreak } from "../base/days.js";
import type { Game } from "../base/game.js";
import { today } from "../base/seeds.js";
import type { Action } from "../model/command.js";
import type { Context } from "../model/context.js";
import { text, type Page } from "../model/page.js";
import { firstFinished, friendsOn, scoresBlocks } from "../share/friends.js";

/** One day of the calendar: the player's game on it, their friends' scores, and the way to play it. */
export async function dayPage(context: Context, date: string, onTable: Game): Promise<Page> {
  const { played: stored } = await context.library.attempts(date);
  const played = stored.map((game) => (game.slot === onTable.slot ? onTable : game));
  const mine = firstFinished(played);
  const friends = await friendsOn(context, date);
  const play = (label: string): Action => ({ label, command: { type: "play-seed", text: date } });
  const page = (words: string, ...actions: Action[]): Page => ({
    title: "Daily Game",
    blocks: [
      text(words, date),
      ...scoresBlocks(friends, played[0]?.record ?? { seed: date, rounds: [] }),
    ],
    actions,
  });

  if (mine)
    return page(
      `You scored ${replayRecord(mine.record).getScore()}.`,
      { label: "Review", command: { type: "open", page: { kind: "review", game: mine.slot } } },
      play("Play again"),
    );
  if (played.length > 0) return page("You have begun this game.", play("Resume"));
  const counts = countsForStreak(date, today(context.host));
  return page(
    `You have no game on this day. ${counts ? "Begin it today, and it counts" : "You can still play it, but it does not count"} for your streak.`,
    play("Play"),
  );
}
