import { isFinished, type Game } from "../game.js";
import type { Library } from "../keeping/library.js";

/** A link that deals a seed. */
export function linkTo(address: string, seed: string): string {
  // A chat program would take these, at the end of a link, for the sentence's.
  const query = encodeURIComponent(seed.replace(/\p{Cs}/gu, "\ufffd")).replace(
    /[!'()*.~]/g,
    (char) => `%${char.charCodeAt(0).toString(16)}`,
  );
  return `${address}?seed=${query}`;
}

/** The finished game on a seed that came last from somebody else. */
export async function friendOn(library: Library, seed: string): Promise<Game | undefined> {
  const { played } = await library.attempts(seed, true);
  return played
    .sort((a, b) => (a.stored?.saved ?? Infinity) - (b.stored?.saved ?? Infinity))
    .at(-1);
}

/** The player's own finished game on a seed: the first, which is the one that ranks. */
export async function ownOn(library: Library, seed: string): Promise<Game | undefined> {
  const finished = (await library.attempts(seed)).played.filter(({ record }) => isFinished(record));
  return finished.find(({ record }) => !record.repeated) ?? finished[0];
}
