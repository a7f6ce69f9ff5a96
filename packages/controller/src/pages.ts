import type { PageRef } from "./command.js";
import { dailiesOf } from "./daily/streak.js";
import { isFinished, type Game } from "./game.js";
import { keysPage, rulesPage, seedPage } from "./help/pages.js";
import { historyPage } from "./history/page.js";
import { deletePage, scorecardPage } from "./history/scorecard.js";
import type { Page } from "./page.js";
import { unsavedPage } from "./keeping/unsaved-page.js";
import { today } from "./play/seeds.js";
import { progressPage } from "./progress/page.js";
import type { Duel } from "./review/duel.js";
import { gameOf } from "./review/open.js";
import { reviewPage } from "./review/page.js";
import { friendOn, ownOn } from "./share/friends.js";
import { sharePage } from "./share/text.js";
import type { State } from "./state.js";
import type { Context } from "./step.js";

/** Builds a page, or gives up if what it shows is gone. This module loads with the first page. */
export async function buildPage(
  ref: PageRef,
  state: State,
  context: Context,
): Promise<Page | undefined> {
  const { host, library, coach } = context;
  const game = await gameOf(ref, state, context);
  if (!game) return undefined;
  switch (ref.kind) {
    case "rules":
      return rulesPage();
    case "keys":
      return keysPage(host.terminal);
    case "seed":
      return seedPage();
    case "unsaved":
      return unsavedPage(library.unsaved);
    case "history":
      return historyPage(await library.list(), ref, coach);
    case "scorecard":
      return scorecardPage(game);
    case "delete":
      return deletePage(game);
    case "review":
      return (
        coach &&
        reviewPage(coach, game.record, undefined, {
          slot: game.slot,
          duel: await duelOf(game, context),
        })
      );
    case "progress":
      return (
        coach && progressPage(coach, await library.list(), await dailiesOf(library), today(host))
      );
    case "share":
      return coach && sharePage(coach, game.record, host);
  }
}

/** A friend's moves stay out of sight until the player has finished that seed too. */
async function duelOf({ record }: Game, { library }: Context): Promise<Duel | undefined> {
  if (!isFinished(record)) return undefined;
  const other = (await (record.guest ? ownOn : friendOn)(library, record.seed))?.record;
  return (
    other && (record.guest ? { mine: other, theirs: record } : { mine: record, theirs: other })
  );
}
