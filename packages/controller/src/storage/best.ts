import type { Game } from "../game.js";
import type { Library } from "./library.js";
import type { SafeStorage } from "./safe-storage.js";
import { summarise } from "./stored-game.js";

// A note of the few best games, so that the last move of a game need not read them all. It is only a
// cache: History rewrites it, and without it the games are read once more.

interface Score {
  readonly id: string;
  readonly score: number;
}

const KEY = "best.json";
/** More than one, because Undo can take the best game out again. */
const KEPT = 3;

/** The ranked games, best first. Of equal scores, the one listed earlier stays ahead. */
export function ranking<T extends Score & { readonly ranked?: boolean }>(games: readonly T[]): T[] {
  return games.filter(({ ranked }) => ranked !== false).sort((a, b) => b.score - a.score);
}

export async function rememberBest(storage: SafeStorage, games: readonly Score[]): Promise<void> {
  await storage.update(KEY, () => JSON.stringify(top(games)));
}

/** Notes that a game has ended, or been reopened. Resolves to whether it is now the best. */
export async function noteResult(
  storage: SafeStorage,
  library: Library,
  { id, record }: Game,
): Promise<boolean> {
  const { score, ranked } = summarise(record, 0);
  const withResult = (games: readonly Score[]): Score[] => {
    const others = games.filter((game) => game.id !== id || (ranked && game.score === score));
    return top(
      ranked && !others.some((game) => game.id === id) ? [...others, { id, score }] : others,
    );
  };
  const known = parse(await storage.read(KEY)) ?? (await library.list());
  await storage.update(KEY, (text) => JSON.stringify(withResult(parse(text) ?? known)));
  return withResult(known)[0]?.id === id;
}

function top(games: readonly Score[]): Score[] {
  return ranking(games)
    .slice(0, KEPT)
    .map(({ id, score }) => ({ id, score }));
}

function parse(text: string | undefined): Score[] | undefined {
  try {
    const games = JSON.parse(text ?? "") as Score[];
    return games.every(({ id, score }) => typeof id === "string" && typeof score === "number")
      ? games
      : undefined;
  } catch {
    return undefined;
  }
}
