import { replacePage } from "../files/replace-page.js";
import { unsavedPage } from "../files/unsaved-page.js";
import { keysPage } from "../help/keys-page.js";
import { rulesPage } from "../help/rules-page.js";
import { dayPage } from "../history/day-page.js";
import { historyPage } from "../history/history-page.js";
import { deletePage, scorecardPage } from "../history/scorecard-page.js";
import type { PageRef } from "../model/command.js";
import { gameAt, currentSlot } from "../model/current-game.js";
import type { Page } from "../model/page.js";
import { playOf, seenGame, type State } from "../model/state.js";
import { seedPage } from "../play/seed-page.js";
import { namePage } from "../share/name-commands.js";
import { sharePage } from "../share/share-page.js";
import type { Shell } from "./shell.js";

// This file loads with the first page, so that the web app starts sooner.

/** Builds a page, or gives up if what it shows is gone. */
export async function buildPage(
  ref: PageRef,
  state: State,
  shell: Shell,
): Promise<Page | undefined> {
  const { host, library, coachApi } = shell;
  const slot = currentSlot(state);
  const game = slot === undefined ? undefined : await gameAt(state, shell, slot);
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
      return historyPage(shell, ref, coachApi?.coach);
    case "scorecard":
      return game && scorecardPage(game);
    case "delete":
      return game && deletePage(game, shell);
    case "replace":
      return game && replacePage(game, ref.earlier, shell);
    case "review":
      return game && coachApi?.reviewPage(game, ref.at);
    case "share":
      return game && sharePage(shell, game, coachApi?.story(game.record), ref.offersName);
    case "duel":
      return game && coachApi?.duelPage(game, ref.friend);
    case "name":
      return namePage(shell, ref.friend ? await library.load(ref.friend) : undefined);
    case "day":
      return dayPage(shell, ref.date, seenGame(playOf(state)));
    case "figures":
      return coachApi?.figuresPage(ref.of);
    case "playbook":
      return coachApi?.playbookPage(ref.rule);
    case "recap":
      return coachApi?.recapPage(ref);
  }
}
