import { followsSeed } from "@poker-dice/core";
import { isFinished, type Game, type SeededRecord } from "../base/game.js";
import type { View } from "../model/view.js";
import type { Games } from "../store/library.js";
import type { Duel } from "./duel.js";

/** A link that deals a seed. */
export function linkTo(address: string, seed: string): string {
  // A chat program would take these, at the end of a link, for the sentence's.
  const query = encodeURIComponent(seed.replace(/\p{Cs}/gu, "\ufffd")).replace(
    /[!'()*.~]/g,
    (char) => `%${char.charCodeAt(0).toString(16)}`,
  );
  return `${address}?seed=${query}`;
}

/** The link beside a game's name, if its seed deals its dice. */
export function seedLink(record: SeededRecord, address: string | undefined): View["link"] {
  if (address === undefined || !followsSeed(record)) return undefined;
  return {
    url: linkTo(address, record.seed),
    copied: "Link copied. It deals a friend the same dice.",
  };
}

/** The finished game on a seed that came last from somebody else. */
export async function friendOn(library: Games, seed: string): Promise<Game | undefined> {
  const { played } = await library.attempts(seed, true);
  return played
    .sort((a, b) => (a.stored?.saved ?? Infinity) - (b.stored?.saved ?? Infinity))
    .at(-1);
}

/** The player's own finished game on a seed: the first, which is the one that ranks. */
export async function ownOn(library: Games, seed: string): Promise<Game | undefined> {
  const finished = (await library.attempts(seed)).played.filter(({ record }) => isFinished(record));
  return finished.find(({ record }) => !record.repeated) ?? finished[0];
}

/** A friend's moves stay out of sight until the player has finished that seed too. */
export async function duelOf({ record }: Game, library: Games): Promise<Duel | undefined> {
  if (!isFinished(record)) return undefined;
  const other = (await (record.guest ? ownOn : friendOn)(library, record.seed))?.record;
  return (
    other && (record.guest ? { mine: other, theirs: record } : { mine: record, theirs: other })
  );
}
