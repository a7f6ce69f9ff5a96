import { TYPED_PREFIX } from "../base/seeds.js";
import type { Context } from "../model/context.js";
import type { Effect } from "../model/result.js";
import { fieldsOf } from "../store/notes.js";

// A typed game is listed under the name of the file that it last came from, which is kept in a note.

const FOLDER = "options/";

/** The names, by seed. */
export async function readFileNames({ notes }: Context): Promise<Map<string, string>> {
  const texts = await notes.readAll(FOLDER + TYPED_PREFIX);
  return new Map(
    [...texts].map(([key, text]) => [key.slice(FOLDER.length), String(fieldsOf(text).name ?? "")]),
  );
}

export function noteFileName({ host }: Context, seed: string, name: string): Effect {
  return {
    type: "note",
    key: FOLDER + seed,
    text: JSON.stringify({ at: host.now().getTime(), name }),
  };
}
