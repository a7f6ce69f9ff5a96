import { hasSameMoves } from "../base/moves.js";
import { today, type World } from "../base/seeds.js";
import type { Context } from "../model/context.js";
import type { OutgoingFile } from "../model/host.js";
import { playOf, withPlay, type Play, type State } from "../model/state.js";
import { readOptions } from "../play/option.js";
import { follow, refOf } from "../store/bookmark.js";

export function backupFile(text: string, world: World): OutgoingFile {
  return { title: "Back Up", name: `poker-dice-backup-${today(world)}.json`, text };
}

/** The state once a backup has been merged in, or some of it has. */
export async function afterRestoring(state: State, context: Context): Promise<State> {
  // The game on the table may have been carried further, or found to be the player's own.
  const before = playOf(state);
  const game = (await follow(context.library, refOf(before.game))) ?? before.game;
  const play: Play = hasSameMoves(game.record, before.game.record)
    ? { ...before, game }
    : { kind: "play", game, left: before.left };
  return withPlay({ ...state, options: await readOptions(context, state.options) }, play);
}
