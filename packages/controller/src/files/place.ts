import type { GameRecord } from "@poker-dice/core";
import { isFinished, type Game } from "../base/game.js";
import { continues } from "../base/line.js";
import { freshId, freshSeed, today } from "../base/seeds.js";
import type { Context } from "../model/context.js";
import { knowing, supersedes, type Candidate } from "../store/versions.js";

/** The game that a file is: one of the player's, a new one of theirs, or someone else's. */
export async function placeFor(
  file: GameRecord,
  { host, library }: Context,
): Promise<{ game: Game; parted?: boolean }> {
  const seed = file.seed ?? freshSeed(host);
  const record = { ...file, seed, date: file.date ?? today(host), guest: undefined };
  const { played, next } = await library.attempts(seed);
  // A file may be anybody's, so only the same id, or none on both, makes it a version of a game.
  const kin = played.filter((game) => game.record.id === file.id);
  const theirs = ({ record: { date, repeated } }: Game): Candidate => ({
    record: { ...record, date: file.date ?? date, repeated: file.repeated || repeated },
    saved: 0,
  });
  const ours = (game: Game): Candidate => ({ record: game.record, saved: 0 });

  // A game that is stored already, or went elsewhere and came back further on, stays one game.
  const same = kin.findLast((game) => supersedes(theirs(game), ours(game)));
  if (same) return { game: { ...same, record: knowing(theirs(same).record, same.record) } };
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

  // A practice copy is another game, so that nothing done in it reaches the one that it came from.
  const copy = (): { game: Game } => ({
    game: { ...next, record: { ...record, id: file.id && freshId(host), repeated: true } },
  });
  if (isMine) {
    const isEarlier =
      kin.length > 0 ? kin.some((game) => supersedes(ours(game), theirs(game))) : !isFinished(file);
    return isEarlier ? copy() : { game: { ...next, record }, parted: kin.length > 0 };
  }
  if (!isFinished(file))
    return next.record.repeated && !file.repeated ? copy() : { game: { ...next, record } };
  const guests = await library.attempts(seed, true);
  const guest = guests.played.find(
    (game) =>
      game.record.guest === "file" && game.record.id === file.id && continues(file, game.record),
  );
  return { game: guest ?? { ...guests.next, record: { ...record, guest: "file" } } };
}
