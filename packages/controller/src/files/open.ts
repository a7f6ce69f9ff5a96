import { MAX_RECORD_BYTES, type GameRecord } from "@poker-dice/core";
import { isDealt, isFinished, isStarted } from "../base/game.js";
import { hasOwnDice, isTyped } from "../base/seeds.js";
import { sentences } from "../base/words.js";
import { noteTypedFile } from "../history/file-names.js";
import type { Context } from "../model/context.js";
import type { FileRequest } from "../model/host.js";
import { refuse, type Effect, type Result } from "../model/result.js";
import type { State } from "../model/state.js";
import { switchTo } from "../play/switch-game.js";
import { restoreFriend } from "../share/incoming-games.js";
import { MAX_BACKUP_BYTES } from "../store/backup-format.js";
import type { IncomingFile } from "../store/storage.js";
import { parseGameFile } from "./parse.js";
import { matchSave, type Match } from "./match-save.js";
import { findNamesake, gameContinuedBy, newTypedGame } from "./match-typed.js";

export const FILE_REQUESTS: Readonly<Record<FileRequest["type"], FileRequest>> = {
  load: { type: "load", title: "Open", maxBytes: MAX_RECORD_BYTES },
  restore: { type: "restore", title: "Restore", maxBytes: MAX_BACKUP_BYTES },
};

export async function load(
  state: State,
  context: Context,
  incoming: IncomingFile,
): Promise<Result> {
  const { name } = incoming;
  const file = parseGameFile(incoming);
  if (typeof file === "string") return refuse(state, file);
  const isHandmade = file.id === undefined && isStarted(file);
  const { game, remark, outdated }: Match =
    isHandmade && !isDealt(file) ? await matchTyped(file, context) : await matchSave(file, context);

  const isNew = isHandmade && !game.stored;
  const earlier = isNew && !outdated ? await findNamesake(name, context) : undefined;
  const text = sentences(`Opened ${name}.`, wrongSeed(file), remark);
  const { state: opened, events } = switchTo(state, game, text);
  const effects: Effect[] = [
    ...(outdated ? [{ type: "delete", game: outdated } as const] : []),
    ...(isNew ? [noteTypedFile(context, name, game.record.seed)] : []),
    ...(game.record.guest ? await restoreFriend(context, game.record) : []),
  ];
  // Both games are stored before the question shows, so to give no answer loses nothing.
  if (!earlier) return { state: opened, events, effects };
  const pages = [{ kind: "replace", game: game.slot, earlier: earlier.slot } as const];
  // The page covers Undo, so its message promises none.
  return {
    state: { ...opened, pages },
    events: events.with(0, { type: "switched", text }),
    effects,
  };
}

async function matchTyped(typed: GameRecord, context: Context): Promise<Match> {
  // With no dice left to deal, such a seed would only use up the player's first attempt at it.
  const file = isFinished(typed) ? { ...typed, seed: undefined } : typed;
  const known = await gameContinuedBy(file, context);
  if (!known) return { game: await newTypedGame(file, context) };
  const { seed, date } = known.record;
  if (file.seed !== undefined && file.seed !== seed && !isTyped(file.seed))
    return { game: await newTypedGame(file, context), outdated: known };
  return {
    game: { ...known, record: { ...known.record, rounds: file.rounds, date: file.date ?? date } },
  };
}

/** An editor may have garbled the seed, and the rolls to come would then be others. */
function wrongSeed(file: GameRecord): string | false {
  const { seed } = file;
  const isWrong = seed !== undefined && !isTyped(seed) && !hasOwnDice(file) && !isDealt(file);
  // The start of a long seed is enough to know it by, and leaves room for the rest of the message.
  return (
    isWrong && `Its seed, “${seed.replace(/(?<=^.{16}).{2,}/su, "…")}”, did not deal these dice.`
  );
}
