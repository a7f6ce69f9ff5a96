import { MAX_RECORD_BYTES, parseRecord, type GameRecord } from "@poker-dice/core";
import { isFinished, isStarted, type Game } from "../base/game.js";
import { freshId, freshSeed, today } from "../base/seeds.js";
import { cannotOpen, sentences } from "../base/words.js";
import type { Context } from "../model/context.js";
import type { FileRequest } from "../model/host.js";
import { refuse, silent, type Result } from "../model/result.js";
import type { State } from "../model/state.js";
import { switchTo } from "../play/switch.js";
import { MAX_BACKUP_BYTES } from "../store/backup-format.js";
import { continues, withHelpOf } from "../store/lineage.js";
import type { IncomingFile } from "../store/storage.js";
import { standInSeed } from "../store/stored-game.js";

const REQUESTS: Readonly<Record<FileRequest["type"], FileRequest>> = {
  load: { type: "load", title: "Open", maxBytes: MAX_RECORD_BYTES },
  restore: { type: "restore", title: "Restore", maxBytes: MAX_BACKUP_BYTES },
};

export function askForFile(state: State, type: FileRequest["type"]): Result {
  return silent({ ...state, pages: [] }, { type: "ask-file", request: REQUESTS[type] });
}

export async function load(
  state: State,
  context: Context,
  { name, bytes, size }: IncomingFile,
): Promise<Result> {
  // A file that was too large to read stands for one byte too many, so that core gives the reason.
  const result = parseRecord(
    (size ?? 0) > MAX_RECORD_BYTES ? new Uint8Array(MAX_RECORD_BYTES + 1) : bytes,
  );
  if (!result.ok) {
    const isBackup = String.fromCharCode(...bytes.subarray(0, 9)) === '{"backup"';
    return refuse(
      state,
      cannotOpen(name, isBackup ? "it is a backup, so use Restore" : result.message),
    );
  }
  const game = await placeFor(result.record, context);
  const { guest, repeated } = game.record;
  const remark = guest
    ? "It does not count among your games."
    : repeated && !game.stored && "You have played its seed, so this copy is practice.";
  return switchTo(state, game, sentences(`Opened ${name}.`, remark));
}

/** The game that a file is: one of the player's, a new one of theirs, or someone else's. */
async function placeFor(file: GameRecord, { host, library }: Context): Promise<Game> {
  const seed = file.seed ?? (isStarted(file) ? standInSeed(file) : freshSeed(host));
  const { played, next } = await library.attempts(seed);
  const kin = played.filter(({ record }) => record.id === file.id);

  // A game that is stored already, or went elsewhere and came back further on, stays one game.
  const same = kin.findLast(({ record }) => continues(file, record));
  if (same) {
    const record = { ...same.record, date: file.date ?? same.record.date, rounds: file.rounds };
    return { ...same, record: withHelpOf(record, file) };
  }
  // A typed game has no seed to play again, and an old save needs only one practice copy.
  const known = played.findLast(
    ({ record }) =>
      continues(record, file) &&
      (file.seed === undefined ||
        (record.repeated && !isFinished(file) && continues(file, record))),
  );
  if (known) return known;

  const record = { ...file, seed, date: file.date ?? today(host), guest: undefined };
  if (!isFinished(file)) {
    const id = kin.length > 0 && file.id !== undefined ? freshId(host) : file.id;
    return { ...next, record: withHelpOf({ ...record, id }, next.record) };
  }
  const guests = await library.attempts(seed, true);
  const guest = guests.played.find(
    (game) =>
      game.record.guest === "file" && game.record.id === file.id && continues(file, game.record),
  );
  return guest ?? { ...guests.next, record: { ...record, guest: "file" } };
}
