import { makeRecord, MAX_RECORD_BYTES, type GameRecord } from "@poker-dice/core";
import { isDealt, isFinished, isStarted, takenBack, type Game } from "../base/game.js";
import { isTyped, standInSeed, today } from "../base/seeds.js";
import { sentences } from "../base/words.js";
import { noteTypedFile } from "../history/file-names.js";
import type { Context } from "../model/context.js";
import type { FileRequest } from "../model/host.js";
import { refuse, type Effect, type Result } from "../model/result.js";
import { playOf, type State } from "../model/state.js";
import { switchTo } from "../play/switch.js";
import { bringBack } from "../share/arrivals.js";
import { MAX_BACKUP_BYTES } from "../store/backup-format.js";
import { textOf, type IncomingFile } from "../store/storage.js";
import { knowing } from "../store/versions.js";
import { parseGameFile } from "./parse.js";
import { placeFor } from "./place.js";
import { emptying } from "./replace.js";
import { findNamesake } from "./typed.js";

export const FILE_REQUESTS: Readonly<Record<FileRequest["type"], FileRequest>> = {
  load: { type: "load", title: "Open", maxBytes: MAX_RECORD_BYTES },
  restore: { type: "restore", title: "Restore", maxBytes: MAX_BACKUP_BYTES },
};

export async function load(
  state: State,
  context: Context,
  incoming: IncomingFile,
): Promise<Result> {
  const { name, bytes } = incoming;
  const file = parseGameFile(incoming);
  if (typeof file === "string") return refuse(state, file);
  if (file.id !== undefined || !isStarted(file)) return openAnew(state, context, file, name);

  const result = await openTyped(state, context, file, name);
  // Save As wrote these, under a name that tells only their seed, whoever played it.
  const isSaved = isTyped(file.seed ?? "") || (isDealt(file) && textOf(bytes) === makeRecord(file));
  if (isSaved) return result;
  const note = noteTypedFile(context, name, file, playOf(result.state).game.record.seed);
  return withEffects(result, note);
}

async function openTyped(
  state: State,
  context: Context,
  file: GameRecord,
  name: string,
): Promise<Result> {
  const isVersion = file.seed !== undefined && (await placeFor(file, context)).game.stored;
  const namesake = !isVersion && (await findNamesake(file, name, context));
  if (!namesake) return openAnew(state, context, file, name);
  const { game } = namesake;
  if (namesake.file === "behind")
    return opened(state, context, game, name, "The game here has gone further, and stays so.");
  if (namesake.file === "unclear") {
    const result = await openAnew(state, context, file, name, "The earlier game is kept too.");
    const { slot } = playOf(result.state).game;
    const question = { kind: "replace", game: slot, earlier: game.slot } as const;
    return { ...result, state: { ...result.state, pages: [question] } };
  }

  // A game is stored by its seed, and a guest's is always finished.
  const { seed, guest, date } = game.record;
  if ((file.seed ?? seed) !== seed || (guest && !isFinished(file))) {
    const { state: without, effects = [] } = emptying(state, game);
    return withEffects(await openAnew(without, context, file, name), ...effects);
  }
  const record = { ...takenBack(game.record, file.rounds), date: file.date ?? date };
  return opened(state, context, { ...game, record: knowing(record, file) }, name);
}

/** Opens a file for what it holds, whatever one of that name held before. */
async function openAnew(
  state: State,
  context: Context,
  file: GameRecord,
  name: string,
  remark?: string,
): Promise<Result> {
  if (file.seed === undefined && isStarted(file)) {
    const { next } = await context.library.attempts(standInSeed(file));
    const date = file.date ?? today(context.host);
    const record = { ...file, seed: next.record.seed, date, guest: undefined };
    return opened(state, context, { ...next, record }, name, remark);
  }
  const { game, parted } = await placeFor(file, context);
  const became = parted
    ? "It is your game, played another way. Both are kept."
    : game.record.repeated && !game.stored && "You have played its seed, so this copy is practice.";
  return opened(state, context, game, name, sentences(became, remark));
}

async function opened(
  state: State,
  context: Context,
  game: Game,
  name: string,
  remark?: string,
): Promise<Result> {
  const { guest } = game.record;
  const text = sentences(`Opened ${name}.`, guest && "It does not count among your games.", remark);
  return {
    ...switchTo(state, game, text),
    effects: guest ? await bringBack(context, game.record) : [],
  };
}

function withEffects(result: Result, ...effects: Effect[]): Result {
  return { ...result, effects: [...(result.effects ?? []), ...effects] };
}
