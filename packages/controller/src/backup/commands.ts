import type { IncomingFile } from "../command.js";
import { readOptions } from "../keeping/options.js";
import { today } from "../play/seeds.js";
import { playOf, withPlay, type State } from "../state.js";
import { refuse, silent, tell, type Context, type Result } from "../step.js";
import { causeOf } from "../words.js";
import { gather } from "./export.js";
import { merge } from "./restore.js";

export async function backUp(state: State, context: Context): Promise<Result> {
  try {
    const { text } = await gather(context);
    context.host.askToSave({
      title: "Back Up",
      name: `poker-dice-backup-${today(context.host)}.json`,
      text,
    });
    return silent({ ...state, pages: [] });
  } catch (error) {
    return refuse(state, causeOf(error));
  }
}

export async function restore(
  state: State,
  { host, library, storage }: Context,
  file: IncomingFile,
): Promise<Result> {
  const [say, text] = await merge(host, file).then(
    (summary) => [tell, summary] as const,
    (error: unknown) => [refuse, causeOf(error)] as const,
  );
  // The game on the table may have been carried further, and by no other window.
  const { game, left } = playOf(state);
  const play = { kind: "play", game: (await library.load(game.slot)) ?? game, left } as const;
  const options = await readOptions(storage, state.options);
  return say(withPlay({ ...state, options, pages: [] }, play), text);
}
