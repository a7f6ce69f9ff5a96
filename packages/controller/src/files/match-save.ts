import type { GameRecord } from "@poker-dice/core";
import { isFinished, type Copy, type Game, type SeededRecord } from "../base/game.js";
import { continues } from "../base/moves.js";
import { freshId, freshSeed, today } from "../base/seeds.js";
import type { Context } from "../model/context.js";
import { replaces, survivor } from "../store/copies.js";

export interface Match {
  readonly game: Game;
  readonly remark?: string;
  /** The same game under another seed, and so in another slot. */
  readonly outdated?: Game;
}

/** The game that a saved file is: one of the player's, a new one of theirs, or someone else's. */
export async function matchSave(file: GameRecord, context: Context): Promise<Match> {
  const { host, library } = context;
  const seed = file.seed ?? freshSeed(host);
  const record = { ...file, seed, date: file.date ?? today(host), guest: undefined };
  const { played, next } = await library.attempts(seed);
  // The file is what the player has asked for, so it wins a tie.
  const theirs: Copy = { record, saved: 0 };
  const ours = (game: Game): Copy => ({ record: game.record, saved: 0 });

  const isMine = await library.isMine(record);
  for (const game of played.filter((each) => continues(file, each.record)).reverse()) {
    const stays = survivor(theirs, ours(game));
    if (stays)
      return {
        game: { ...game, record: { ...stays.record, date: file.date ?? game.record.date } },
      };
    // An old save needs only one practice copy.
    if (game.record.repeated && continues(game.record, file) && (isMine || !isFinished(file)))
      return { game };
  }

  const copy = {
    game: { ...next, record: practiceCopy(record, context) },
    remark: "You have played its seed, so this copy is practice.",
  };
  if (isMine) {
    const kin = played.filter((game) => game.record.id === file.id);
    if (kin.length === 0) return isFinished(file) ? { game: { ...next, record } } : copy;
    // Going on from a save is no way to shed the help that came after it.
    const hadHelp = !isFinished(file) && !file.hinted && kin.some((game) => game.record.hinted);
    if (hadHelp || kin.some((game) => replaces(ours(game), theirs))) return copy;
    return {
      game: { ...next, record },
      remark: "It is your game, played another way. Both are kept.",
    };
  }
  if (!isFinished(file))
    return next.record.repeated && !(file.repeated && file.id)
      ? copy
      : { game: { ...next, record } };
  const guests = await library.attempts(seed, true);
  const guest = guests.played.find(
    (game) =>
      game.record.guest === "file" && game.record.id === file.id && continues(file, game.record),
  );
  return {
    game: guest ?? { ...guests.next, record: { ...record, guest: "file" } },
    remark: "It does not count among your games.",
  };
}

/** It is another game, so that nothing done in it reaches the one that it came from. */
export function practiceCopy(record: SeededRecord, { host }: Context): SeededRecord {
  return { ...record, id: freshId(host), repeated: true };
}
