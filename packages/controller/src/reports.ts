// For the command line, which has no table. Kept apart so that the web app does not load it to start.
import { Coach } from "@poker-dice/coach";
import { PokerDice, type GameRecord } from "@poker-dice/core";
import { today } from "./base/seeds.js";
import { cannotLoadCoach, count, sentences } from "./base/words.js";
import { costPerGame, ratedGames } from "./coaching/progress.js";
import { levelOf, strengthOf } from "./coaching/strength.js";
import { roundedTerms } from "./coaching/terms.js";
import { historyPage } from "./history/history-page.js";
import { dailiesIn, streakOf } from "./history/streak.js";
import type { Host } from "./model/host.js";
import { text, type Block, type Page } from "./model/page.js";
import { playbook } from "./playbook/playbook-page.js";
import { friendsBlocks, reviewedFriends } from "./share/leaderboard.js";
import { makeShell } from "./shell/shell.js";
import { backUp } from "./store/backup.js";
import { Library } from "./store/library.js";
import { listed, ownFinished, type Entry } from "./store/listing.js";
import { recordOf } from "./store/stored-game.js";

export { finalHands, reviewOf } from "./coaching/final-hands.js";
export { reasonOf } from "./coaching/verdict.js";
export { measurePage } from "./coaching/measure-page.js";
export { hintPage } from "./coaching/hint-page.js";
export { perfectPlay } from "./coaching/perfect-play.js";
export { roundedTerms } from "./coaching/terms.js";
export { reviewPage } from "./review/review-page.js";
export { MAX_BACKUP_BYTES } from "./store/backup-format.js";
export { rememberBackup, whyNotRenew } from "./store/renewal.js";
export { restore as importBackup } from "./store/restore.js";

// Each of these rejects with a sentence for the player.

export function exportBackup(host: Host): ReturnType<typeof backUp> {
  return backUp(new Library(host));
}

/** A stored game and its friends: as JSON, and as the blocks that lead its Review. */
export interface StoredReview {
  readonly record: GameRecord;
  readonly friends?: readonly object[];
  readonly blocks?: readonly Block[];
}

export async function lastFinished(host: Host, coach: Coach): Promise<StoredReview | undefined> {
  const shell = makeShell(host);
  const last = ownFinished(await listAll(shell.library)).at(-1);
  if (!last) return undefined;
  const [context, record] = [{ ...shell, coach }, recordOf(last)];
  const friends = (await reviewedFriends(context, record.seed)).map(({ friend, review }) => {
    const { luck, lost } = roundedTerms(review, 2);
    return { name: friend?.name || null, score: review.score, luck, lost };
  });
  return { record, friends, blocks: await friendsBlocks(context, { slot: last.slot, record }) };
}

export async function historyReport(
  host: Host,
): Promise<{ json: object; page: Page; notices: string[] }> {
  const shell = makeShell(host);
  const { storage } = shell.library;
  const entries = await listAll(shell.library);
  await storage.quarantineAll();
  const coach = await host
    .loadSolution()
    .then((solution) => new Coach(solution))
    .catch((error: unknown) => {
      throw new Error(cannotLoadCoach(error));
    });
  const rated = ratedGames(coach, entries);
  const rating = rated.length > 0 ? strengthOf(rated) : undefined;
  const streak = streakOf(dailiesIn(entries, host).counted, today(host));
  const games = listed(entries).map((entry) => {
    const { seed, date = null } = recordOf(entry);
    const { score, rounds, ranked, guest } = entry;
    return { seed, date, score, finished: rounds === PokerDice.NUM_ROUNDS, ranked, own: !guest };
  });

  const page = await historyPage(shell, {}, coach);
  const line = sentences(
    rating && `Level: ${levelOf(costPerGame(rated))}.`,
    `Daily streak: ${count(streak, "day")}.`,
  );
  return {
    json: { strength: rating ? Number(rating.strength.toFixed(1)) : null, streak, games },
    page: { ...page, blocks: [text(line), ...page.blocks] },
    notices: Object.values(storage.takeNotices()),
  };
}

export async function playbookReport(
  host: Host,
  coach: Coach,
): Promise<{ json: object; page: Page }> {
  const { page, costs, next } = playbook(coach, await listAll(new Library(host)));
  const rules = costs.map(({ rule: { id, title, text }, lost }) => ({
    id,
    title,
    text,
    lost: Number(lost.toFixed(2)),
  }));
  return { json: { next: next?.rule.id ?? null, rules }, page };
}

async function listAll(library: Library): Promise<Entry[]> {
  const { storage } = library;
  const entries = await library.list();
  if (storage.failure !== undefined)
    throw new Error(`Cannot read the stored games: ${storage.failure}.`);
  return entries;
}
