import { replacePage } from "../files/replace-page.js";
import { unsavedPage } from "../files/unsaved-page.js";
import { keysPage } from "../help/keys-page.js";
import { rulesPage } from "../help/rules-page.js";
import { dayPage } from "../history/day-page.js";
import { historyPage } from "../history/history-page.js";
import { deletePage, scorecardPage } from "../history/scorecard-page.js";
import type { PageRef } from "../model/command.js";
import { gameAt, slotOnShow } from "../model/on-show.js";
import type { Page } from "../model/page.js";
import { failed, type Result } from "../model/result.js";
import type { State } from "../model/state.js";
import { seedPage } from "../play/seed-page.js";
import { namePage } from "../share/naming.js";
import type { Shell } from "./shell.js";

/** The pages that cannot be shown without the coach. */
const COACHED: readonly PageRef["kind"][] = ["review", "playbook", "figures", "share", "duel"];

export function needsCoach(pages: readonly PageRef[]): boolean {
  return pages.some(({ kind }) => COACHED.includes(kind));
}

/** Adds the top page that can still be built, and closes any above it. */
export async function withPage(result: Result, shell: Shell): Promise<Result & { page?: Page }> {
  const { state } = result;
  const ref = state.pages.at(-1);
  if (!ref) return result;
  try {
    const page = await buildPage(ref, state, shell);
    if (page) return { ...result, page };
  } catch (error) {
    return failed({ ...state, pages: [] }, error);
  }
  return withPage({ ...result, state: { ...state, pages: state.pages.slice(0, -1) } }, shell);
}

/** Builds a page, or gives up if what it shows is gone. */
async function buildPage(ref: PageRef, state: State, shell: Shell): Promise<Page | undefined> {
  const { host, library, teacher } = shell;
  const slot = slotOnShow(state);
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
      return historyPage(shell, ref, teacher?.coach);
    case "scorecard":
      return game && scorecardPage(game);
    case "delete":
      return game && deletePage(game, shell);
    case "replace":
      return game && replacePage(game, ref.earlier, shell);
    case "review":
      return game && teacher?.reviewPage(game);
    case "share":
      return game && teacher?.sharePage(game, ref.offersName);
    case "duel":
      return game && teacher?.duelPage(game, ref.friend);
    case "name":
      return namePage(shell, ref.friend ? await library.load(ref.friend) : undefined);
    case "day":
      return dayPage(shell, ref.date);
    case "figures":
      return teacher?.figuresPage(ref.of);
    case "playbook":
      return teacher?.playbookPage();
  }
}
