import { isFinished, type Game } from "../game.js";
import type { Library } from "./library.js";
import type { SafeStorage } from "./safe-storage.js";
import { summarise } from "./stored-game.js";

// A note of the few best games, so that the last move of a game need not read them all. It is only a
// cache: History rewrites it, and without it the games are read once more.

export interface Score {
  readonly id: string;
  readonly score: number;
}

type Result = Score & { readonly ranked?: boolean };

const KEY = "best.json";
/** More than one, because Undo can take the best game out again. */
const KEPT = 3;

/** The ranked games, best first. Of equal scores, the one listed earlier stays ahead. */
export function ranking<T extends Result>(games: readonly T[]): T[] {
  return games.filter(({ ranked }) => ranked !== false).sort((a, b) => b.score - a.score);
}

export async function rememberBest(storage: SafeStorage, games: readonly Score[]): Promise<void> {
  await storage.update(KEY, () => JSON.stringify(top(games)));
}

/** Notes a game's result, or that it has none yet. Resolves to the best games. */
export async function noteResult(
  storage: SafeStorage,
  library: Library,
  game: Game,
): Promise<Score[]> {
  const text = await storage.read(KEY);
  const { score, ranked } = summarise(game.record, 0);
  const result = { id: game.id, score, ranked };
  const best = withResult(parse(text) ?? (await library.list()), result);
  if (isFinished(game.record) || JSON.stringify(best) !== text)
    await storage.update(KEY, (latest) =>
      JSON.stringify(withResult(parse(latest) ?? best, result)),
    );
  return best;
}

/** Whether a ranked game tops these, be it among them yet or not. */
export function isBestOf(games: readonly Score[] | undefined, game: Score): boolean {
  return games !== undefined && withResult(games, game)[0]?.id === game.id;
}

function withResult(games: readonly Score[], { id, score, ranked = true }: Result): Score[] {
  const others = games.filter((game) => game.id !== id || (ranked && game.score === score));
  return top(
    ranked && !others.some((game) => game.id === id) ? [...others, { id, score }] : others,
  );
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
