import type { GameRecord, Round } from "@poker-dice/core";
import { takenBack, type Game } from "../base/game.js";
import { movesOf } from "../base/line.js";
import { isTyped, standInSeed, today, TYPED_PREFIX } from "../base/seeds.js";
import { readFileNames } from "../history/file-names.js";
import type { Context } from "../model/context.js";
import { continues } from "../store/lineage.js";
import { recordOf } from "../store/stored-game.js";

/** The game that a typed file with no seed is: one that it was opened as before, or else a new one. */
export async function placeTyped(file: GameRecord, name: string, context: Context): Promise<Game> {
  const { host, library } = context;
  const seed = standInSeed(file);
  const names = await readFileNames(context);
  const entry = (await library.list(TYPED_PREFIX)).findLast((each) => {
    const stored = recordOf(each);
    // An older release kept no name.
    const isNamesake = isTyped(stored.seed) && (names.get(stored.seed) ?? name) === name;
    if (!isNamesake && stored.seed !== seed) return false;
    return continues(stored, file) || isEditOf(file, stored);
  });
  const game = entry && (await library.load(entry.slot));
  if (!game) {
    const { next } = await library.attempts(seed);
    return { ...next, record: { ...file, seed, date: file.date ?? today(host), guest: undefined } };
  }
  // It may have been played on here since.
  const isBehind = continues(game.record, file) && !continues(file, game.record);
  const record = isBehind ? game.record : takenBack(game.record, file.rounds);
  return { ...game, record: { ...record, date: file.date ?? record.date } };
}

/** A file's name may be used again for another game, so most of the stored rounds must still be there. */
function isEditOf({ rounds }: GameRecord, stored: GameRecord): boolean {
  const textOf = (round: Round): string => movesOf({ rounds: [round] }).join();
  const kept = new Set(rounds.map(textOf));
  const changed = stored.rounds.filter((round) => !kept.has(textOf(round))).length;
  return rounds.length >= stored.rounds.length && changed <= stored.rounds.length / 2;
}
