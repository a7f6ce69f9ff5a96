import type { PageRef } from "./command.js";
import { keysPage, rulesPage, seedPage } from "./help/pages.js";
import { historyPage } from "./history/page.js";
import { deletePage, scorecardPage } from "./history/scorecard.js";
import type { Page } from "./page.js";
import { reviewPage } from "./review/page.js";
import type { State } from "./state.js";
import type { Context } from "./step.js";

/** Builds a page, or gives up if what it shows is gone. This module loads with the first page. */
export async function buildPage(
  ref: PageRef,
  state: State,
  context: Context,
): Promise<Page | undefined> {
  const { host, library, coach } = context;
  const game = "game" in ref && ref.game ? await library.load(ref.game) : state.activity.game;
  if (!game) return undefined;
  switch (ref.kind) {
    case "rules":
      return rulesPage();
    case "keys":
      return keysPage(host.terminal);
    case "seed":
      return seedPage();
    case "history":
      return historyPage(await library.list(), ref, coach);
    case "scorecard":
      return scorecardPage(game);
    case "delete":
      return deletePage(game);
    case "review":
      return coach && reviewPage(coach, game.record);
  }
}
