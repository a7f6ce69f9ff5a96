import { causeOf } from "../base/words.js";
import { afterRestoring, backupFile } from "../files/backup.js";
import { afterDeleting } from "../history/delete.js";
import { refuse, silent, tell, type Effect, type Result } from "../model/result.js";
import { playOf, type State } from "../model/state.js";
import { backUp } from "../store/backup.js";
import { restore } from "../store/restore.js";
import type { Shell } from "./shell.js";

/** Performs a command's effects, in order. What comes of each is added to the result. */
export async function perform(result: Result, shell: Shell): Promise<Result> {
  let { state, events } = result;
  for (const effect of result.effects ?? []) {
    const outcome = await performOne(effect, state, shell).catch((error: unknown) =>
      refuse(state, causeOf(error)),
    );
    if (outcome) [state, events] = [outcome.state, [...events, ...outcome.events]];
  }
  return { state, events };
}

/** May reject, in a sentence for the player. */
async function performOne(effect: Effect, state: State, shell: Shell): Promise<Result | void> {
  const { host, library } = shell;
  switch (effect.type) {
    case "store":
      return void (await library.sync(effect.game));
    case "delete":
      return (await library.remove(effect.game))
        ? tell(await afterDeleting(state, shell, effect.game.slot), effect.done ?? "")
        : refuse(state, "The game could not be deleted.");
    case "note":
      return void library.storage.note(effect.key, effect.text);
    case "offer-file":
      host.askToSave(effect.file);
      return silent({ ...state, offered: undefined });
    case "back-up": {
      const { text, summary } = await backUp(library);
      host.askToSave(backupFile(text, host));
      return silent({ ...state, offered: summary });
    }
    case "restore": {
      const event = await restore(host, effect.file).then(
        (text) => ({ type: "restored", text }) as const,
        (error: unknown) => ({ type: "refused", text: causeOf(error) }) as const,
      );
      library.revise();
      return { state: await afterRestoring(state, shell), events: [event] };
    }
    case "quit":
      // Storage has just been tried again, so this play would really be lost.
      if (!effect.sure && library.unsaved.length > 0)
        return silent({ ...state, pages: [{ kind: "unsaved" }] });
      return silent({ ...state, activity: playOf(state), pages: [], closed: true });
  }
}
