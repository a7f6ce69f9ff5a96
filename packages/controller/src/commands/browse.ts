import { lastScoring, type Game } from "../game.js";
import { historyPage, type HistoryPlace } from "../pages/history.js";
import type { Page } from "../pages/page.js";
import { deletePage, pastGamePage } from "../pages/past-game.js";
import { reviewPage } from "../pages/review.js";
import type { PageSource, Session } from "../session.js";
import { rememberBest } from "../storage/best.js";
import type { Entry } from "../storage/library.js";
import { freshGame } from "./switch.js";

// The commands that open pages.

/** Opens a page in place of any that are open. */
export function openPage(session: Session, source: PageSource): void {
  session.pages = [source];
}

export async function history(session: Session, place: HistoryPlace = {}): Promise<void> {
  const isFirstLook = Object.keys(place).length === 0;
  let entries: Entry[] | undefined;
  let reuse = false;
  const source: PageSource = async ({ library, storage, coach }) => {
    if (!reuse || !entries) {
      entries = await library.list();
      if (isFirstLook) await rememberBest(storage, entries);
    }
    reuse = false;
    return historyPage(entries, place, coach);
  };
  openPage(session, source);
  // The page shows at once, and gains points lost when the coach arrives, without a second reading.
  await session.withCoach(() => {
    reuse = session.pages.at(-1) === source;
  });
}

/** Opens a page about a stored game on top of the one that is open. */
function openAbout(session: Session, id: string, build: (game: Game) => Page): void {
  session.pages.push(async ({ library }) => {
    const game = await library.load(id);
    return game && build(game);
  });
}

export function pastGame(session: Session, id: string): void {
  openAbout(session, id, pastGamePage);
}

export function askToDelete(session: Session, id: string): void {
  openAbout(session, id, deletePage);
}

export async function deleteGame(session: Session, id: string): Promise<void> {
  if (!(await session.library.remove(id))) return session.refuse("The game could not be deleted.");
  if (session.left?.id === id) session.left = undefined;
  if (session.game.id === id) {
    session.game = freshGame(session);
    session.hint = undefined;
  }
  session.news = { text: "Game deleted." };
}

export function canReview({ game }: Session): boolean {
  const [first] = game.record.rounds;
  return first !== undefined && (first.category !== undefined || first.rolls.length > 1);
}

/** Reviews a stored game, or else the one on the table. */
export async function review(session: Session, id?: string): Promise<void> {
  const game = id === undefined ? session.game : await session.library.load(id);
  if (!game) return session.refuse("That game is no longer stored.");
  if (id === undefined && !canReview(session))
    return session.refuse("Nothing to review yet. Make a decision first.");

  const { game: onTable, pages } = session;
  const depth = pages.length;
  await session.withCoach((coach) => {
    // The player did not wait, and has gone on to something else.
    if (session.game.record !== onTable.record || session.pages !== pages || pages.length !== depth)
      return;
    const result = coach.review(game.record);
    if (lastScoring(game.record) && result.decisions.at(-1)?.lost)
      session.advised = { id: game.id, rounds: game.record.rounds.length };
    const page = reviewPage(coach, game.record, result);
    if (id === undefined) openPage(session, () => page);
    else pages.push(() => page);
  });
}
