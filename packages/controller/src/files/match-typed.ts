import type { GameRecord } from "@poker-dice/core";
import { isDealt, isStarted, type Game } from "../base/game.js";
import { continues, movesOf } from "../base/moves.js";
import { isTyped, typedSeed, today } from "../base/seeds.js";
import { readTypedFiles } from "../history/file-names.js";
import type { Context } from "../model/context.js";
import { headerOf, recordOf } from "../store/stored-game.js";
import { practiceCopy } from "./match-save.js";

// A typed file has no id, so only its moves and its name can tell which game it is.

/** The player's game of real dice that the file has every move of. Of several, the furthest on. */
export async function gameContinuedBy(
  file: GameRecord,
  { library }: Context,
): Promise<Game | undefined> {
  // Headers rule most games out without a replay. Of typed games, only a practice copy has an id.
  const [found] = (await library.list())
    .filter((entry) => !entry.guest && !entry.ranked && entry.rolls > 0)
    .filter((entry) => !headerOf(entry, "game-id") || headerOf(entry, "repeated"))
    .map((entry) => ({ slot: entry.slot, record: recordOf(entry) }))
    .filter(({ record }) => continues(file, record) && !isDealt(record))
    .sort((a, b) => movesOf(b.record).length - movesOf(a.record).length);
  return found && library.load(found.slot);
}

/** A game of real dice is the player's own, whatever its `seed` line says. */
export async function newTypedGame(file: GameRecord, context: Context): Promise<Game> {
  const seed = file.seed ?? typedSeed(file);
  const record = { ...file, seed, date: file.date ?? today(context.host), guest: undefined };
  const { played, next } = await context.library.attempts(seed);
  const isBehind = played.some((game) => continues(game.record, file));
  return { ...next, record: isBehind ? practiceCopy(record, context) : record };
}

/** The game last played of those that came from a file of this name. */
export async function findNamesake(name: string, context: Context): Promise<Game | undefined> {
  const games: Game[] = [];
  for (const { seed } of (await readTypedFiles(context)).filter((file) => file.name === name))
    for (const guests of [false, true])
      games.push(...(await context.library.attempts(seed, guests)).played);
  return games
    .filter(({ record }) => isStarted(record) && (record.id === undefined || isTyped(record.seed)))
    .sort((a, b) => (b.stored?.saved ?? 0) - (a.stored?.saved ?? 0))[0];
}
