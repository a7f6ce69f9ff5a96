import { fingerprint } from "../base/fingerprint.js";
import { isTyped, TYPED_PREFIX } from "../base/seeds.js";
import type { Context } from "../model/context.js";
import type { Effect } from "../model/result.js";
import { fieldsOf } from "../store/notes.js";

// A note tells which file a typed game came from. One with no seed is listed under that name.

const FOLDER = "options/";

export interface TypedFile {
  readonly name: string;
  /** That of the game which it became. */
  readonly seed: string;
}

export async function readTypedFiles({ notes }: Context): Promise<TypedFile[]> {
  const texts = await notes.readAll(FOLDER + TYPED_PREFIX);
  return [...texts].map(([key, text]) => {
    const { name = "", seed = key.slice(FOLDER.length) } = fieldsOf(text);
    return { name: String(name), seed: String(seed) };
  });
}

/** The names, by seed. */
export async function readFileNames(context: Context): Promise<Map<string, string>> {
  const files = (await readTypedFiles(context)).filter(({ seed }) => isTyped(seed));
  return new Map(files.map(({ seed, name }) => [seed, name]));
}

export function noteTypedFile({ host }: Context, name: string, seed: string): Effect {
  return {
    type: "note",
    // Many files may give one seed.
    key: FOLDER + (isTyped(seed) ? seed : TYPED_PREFIX + fingerprint(`${seed} ${name}`)),
    text: JSON.stringify({ at: host.now().getTime(), name, seed }),
  };
}
