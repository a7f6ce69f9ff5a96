// For the command line, which has no table. Kept apart so that the web app does not load it to start.
import { Coach } from "@poker-dice/coach";
import { PokerDice, type GameRecord } from "@poker-dice/core";
import { gather } from "./backup/export.js";
import { dailiesOf, streakOf } from "./daily/streak.js";
import { historyPage } from "./history/page.js";
import { listed, ownFinished } from "./history/ranking.js";
import type { Host } from "./host.js";
import type { Entry } from "./keeping/catalogue.js";
import { recordOf } from "./keeping/stored-game.js";
import { text, type Page } from "./page.js";
import { today } from "./play/seeds.js";
import { levelOf, RATED, reviewAll, strengthOf } from "./progress/strength.js";
import { makeContext, type Context } from "./step.js";
import { cannotLoadCoach, count, sentences } from "./words.js";

export { merge as importBackup } from "./backup/restore.js";
export { MAX_BACKUP_BYTES } from "./keeping/files.js";
export { optionsPage } from "./review/options-page.js";
export { reviewPage } from "./review/page.js";
export { perfectScore, roundedTerms } from "./review/terms.js";

// Each of these rejects with a sentence for the player.

export async function exportBackup(
  host: Host,
): Promise<{ text: string; games: number; summary: string }> {
  const backup = await gather(makeContext(host));
  return { ...backup, summary: `Backed up ${count(backup.games, "game")}.` };
}

export async function lastFinished(host: Host): Promise<GameRecord | undefined> {
  const last = ownFinished(await listAll(makeContext(host))).at(-1);
  return last && recordOf(last);
}

export async function historyReport(
  host: Host,
): Promise<{ json: object; page: Page; notices: string[] }> {
  const context = makeContext(host);
  const entries = await listAll(context);
  const coach = await host
    .loadSolution()
    .then((table) => new Coach(table))
    .catch((error: unknown) => {
      throw new Error(cannotLoadCoach(error));
    });
  const rated = reviewAll(coach, entries.filter(({ ranked }) => ranked).slice(-RATED));
  const rating = rated.length > 0 ? strengthOf(rated) : undefined;
  const streak = streakOf(await dailiesOf(context.library), today(host));
  const games = listed(entries).map((entry) => {
    const { seed, date = null } = recordOf(entry);
    const { score, rounds, ranked, guest } = entry;
    return { seed, date, score, finished: rounds === PokerDice.NUM_ROUNDS, ranked, own: !guest };
  });

  const page = historyPage(entries, {}, coach);
  const line = sentences(
    rating && `Strength ${rating.strength.toFixed(1)} (${levelOf(rating.lost)}).`,
    `Daily streak: ${count(streak, "day")}.`,
  );
  return {
    json: { strength: rating ? Number(rating.strength.toFixed(1)) : null, streak, games },
    page: { ...page, blocks: [text(line), ...page.blocks] },
    notices: Object.values(context.storage.takeNotices()),
  };
}

async function listAll({ library, storage }: Context): Promise<Entry[]> {
  const entries = await library.list();
  if (storage.failure !== undefined)
    throw new Error(`Cannot read the stored games: ${storage.failure}.`);
  return entries;
}
