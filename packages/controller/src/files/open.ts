import { MAX_RECORD_BYTES, type GameRecord } from "@poker-dice/core";
import { isFinished, isStarted, type Game } from "../base/game.js";
import { freshId, freshSeed, today } from "../base/seeds.js";
import { sentences } from "../base/words.js";
import { noteFileName } from "../history/file-names.js";
import type { Context } from "../model/context.js";
import type { FileRequest } from "../model/host.js";
import { refuse, type Result } from "../model/result.js";
import type { State } from "../model/state.js";
import { switchTo } from "../play/switch.js";
import { bringBack } from "../share/arrivals.js";
import { MAX_BACKUP_BYTES } from "../store/backup-format.js";
import { continues } from "../store/lineage.js";
import type { IncomingFile } from "../store/storage.js";
import { knowing, supersedes, type Candidate } from "../store/versions.js";
import { parseGameFile } from "./parse.js";
import { placeTyped } from "./typed.js";

export const FILE_REQUESTS: Readonly<Record<FileRequest["type"], FileRequest>> = {
  load: { type: "load", title: "Open", maxBytes: MAX_RECORD_BYTES },
  restore: { type: "restore", title: "Restore", maxBytes: MAX_BACKUP_BYTES },
};

export async function load(state: State, context: Context, file: IncomingFile): Promise<Result> {
  const { name } = file;
  const record = parseGameFile(file);
  if (typeof record === "string") return refuse(state, record);
  if (record.seed === undefined && isStarted(record)) {
    const game = await placeTyped(record, name, context);
    const effects = [noteFileName(context, game.record.seed, name)];
    const remark =
      !continues(record, game.record) && "The game here has gone further, and stays so.";
    return { ...switchTo(state, game, sentences(`Opened ${name}.`, remark)), effects };
  }
  const { game, parted } = await placeFor(record, context);
  const { guest, repeated } = game.record;
  const remark = guest
    ? "It does not count among your games."
    : parted
      ? "It is your game, played another way. Both are kept."
      : repeated && !game.stored && "You have played its seed, so this copy is practice.";
  const effects = guest ? await bringBack(context, game.record) : [];
  return { ...switchTo(state, game, sentences(`Opened ${name}.`, remark)), effects };
}

/** The game that a file is: one of the player's, a new one of theirs, or someone else's. */
async function placeFor(
  file: GameRecord,
  { host, library }: Context,
): Promise<{ game: Game; parted?: boolean }> {
  const seed = file.seed ?? freshSeed(host);
  const record = { ...file, seed, date: file.date ?? today(host), guest: undefined };
  const { played, next } = await library.attempts(seed);
  // A file may be anybody's, so only the same id, or none on both, makes it a version of a game.
  const kin = played.filter((game) => game.record.id === file.id);
  const theirs = (game: Game): Candidate => ({
    record: { ...record, repeated: game.record.repeated },
    saved: 0,
  });
  const ours = (game: Game): Candidate => ({ record: game.record, saved: 0 });

  // A game that is stored already, or went elsewhere and came back further on, stays one game.
  const same = kin.findLast((game) => supersedes(theirs(game), ours(game)));
  if (same) {
    const further = { ...same.record, date: file.date ?? same.record.date, rounds: file.rounds };
    return { game: { ...same, record: knowing(further, file) } };
  }
  // An old save needs only one practice copy.
  const isMine = await library.isMine(record);
  const known = played.findLast(
    (game) =>
      continues(game.record, file) &&
      game.record.repeated &&
      (isMine || !isFinished(file)) &&
      continues(file, game.record),
  );
  if (known) return { game: known };

  if (isMine) {
    const isEarlier =
      kin.length > 0 ? kin.some((game) => supersedes(ours(game), theirs(game))) : !isFinished(file);
    // A copy has an id of its own, or it would give way to its game, and make that practice too.
    if (isEarlier)
      return { game: { ...next, record: { ...record, id: freshId(host), repeated: true } } };
    return { game: { ...next, record }, parted: kin.length > 0 };
  }
  if (!isFinished(file)) return { game: { ...next, record: knowing(record, next.record) } };
  const guests = await library.attempts(seed, true);
  const guest = guests.played.find(
    (game) =>
      game.record.guest === "file" && game.record.id === file.id && continues(file, game.record),
  );
  return { game: guest ?? { ...guests.next, record: { ...record, guest: "file" } } };
}
