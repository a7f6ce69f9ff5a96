import type { GameRecord } from "@poker-dice/core";
import { isDealt, isStarted, type Game } from "../base/game.js";
import { continues } from "../base/line.js";
import { isTyped, standInSeed, TYPED_PREFIX } from "../base/seeds.js";
import { readTypedFiles } from "../history/file-names.js";
import type { Context } from "../model/context.js";
import { headerOf } from "../store/stored-game.js";
import { diceFound } from "./likeness.js";

// A typed file has no id. With the same name and mostly the same dice, it is the same game.

const MOSTLY = 1 / 2;
/** Two games that have nothing to do with each other seldom share more. */
const PARTLY = 1 / 3;

/** A game that a typed file may have been opened as before, and what the file is to it. */
export interface Namesake {
  readonly game: Game;
  readonly file: "update" | "behind" | "unclear";
}

export async function findNamesake(
  file: GameRecord,
  name: string,
  context: Context,
): Promise<Namesake | undefined> {
  const likeness = ({ record }: Game): number =>
    diceFound(record, file) + diceFound(file, record) + Number(continues(file, record));
  const games = await gamesFrom(file, name, context);
  return games
    .sort((a, b) => likeness(b.game) - likeness(a.game))
    .flatMap(({ game, playedOn }) => {
      const relation = relationOf(file, game.record, playedOn);
      return relation ? { game, file: relation } : [];
    })[0];
}

function relationOf(
  file: GameRecord,
  game: GameRecord,
  playedOn: boolean,
): Namesake["file"] | undefined {
  if (continues(file, game)) return "update";
  const fewer = game.rounds.length - file.rounds.length;
  // It is an older copy, unless all that it lacks is what a stray last line would be.
  if (continues(game, file)) return playedOn || fewer > 1 ? "behind" : "update";
  const found = diceFound(game, file);
  // To replace it then would lose rounds that no file has, or rewrite a game that may rank.
  const isAtRisk = playedOn && (fewer > 0 || isDealt(game));
  if (found >= MOSTLY && !isAtRisk) return "update";
  return Math.max(found, diceFound(file, game)) >= PARTLY ? "unclear" : undefined;
}

/** The games that came from a file of this name, or with these very moves. */
async function gamesFrom(
  file: GameRecord,
  name: string,
  context: Context,
): Promise<{ game: Game; playedOn: boolean }[]> {
  const { library } = context;
  const known = await readTypedFiles(context);
  const typed = (await library.list(TYPED_PREFIX)).map((entry) => headerOf(entry, "seed") ?? "");
  const own = file.seed ?? standInSeed(file);
  const named = known.filter((each) => each.name === name);
  // An older release kept no name.
  const nameless = [...typed.filter(isTyped), own].filter(
    (seed) => !known.some((each) => each.seed === seed),
  );
  const seeds = [...named.map(({ seed }) => seed), ...nameless, ...(isTyped(own) ? [own] : [])];

  const found = [];
  for (const seed of new Set(seeds)) {
    const moves = named.find((each) => each.seed === seed)?.moves;
    for (const guests of [false, true])
      for (const game of (await library.attempts(seed, guests)).played) {
        const { record } = game;
        if (record.id !== undefined || record.guest === "link" || !isStarted(record)) continue;
        // The first release gave no id to the games that it dealt.
        if (moves === undefined && isDealt(record)) continue;
        found.push({ game, playedOn: standInSeed(record) !== (moves ?? seed) });
      }
  }
  return found;
}
