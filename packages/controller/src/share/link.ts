import { isDealt, type SeededRecord } from "../base/game.js";
import type { Start } from "../model/start.js";
import type { View } from "../model/view.js";

/** Every platform has it, but TypeScript lists it only with Node's types or the DOM's. */
declare const URLSearchParams: new (query: string) => { get(name: string): string | null };

/**
 * A query of ours and any fragment. A browser never leaves these spaces, quotes or brackets in a query.
 * Our links escape punctuation, so any at the end of one is the sentence's.
 */
const LINK = /\?((?:[^\s#?]*&)?(?:seed=|daily\b)[^\s#"'<>]*)(?:#(\S*)|(?<![.,;:!?)\]*~”’…]))/g;
/** How a terminal's Share ended before it carried the game. */
const COMMAND = /\bpoker-dice --seed(?: ([\w-]+)|='(.*)')/;

/** The game that a link asks for, wherever the link stands in a text. Nothing, if there is none. */
export function parseLink(text: string): Start | undefined {
  const [, query, fragment] = [...text.matchAll(LINK)].at(-1) ?? [];
  if (query === undefined) {
    const [, word, quoted] = COMMAND.exec(text) ?? [];
    const seed = word ?? quoted?.replaceAll("'\\''", "'");
    return seed === undefined ? undefined : { seed, link: true };
  }
  // A tracker may start its own parameters with a second question mark.
  const seed = new URLSearchParams(query.replace(/\?(?=\w+=)/, "&")).get("seed") ?? undefined;
  // A game starts with the number of its form, so any other fragment was not put there by us.
  const friend = seed !== undefined && /^(\d|$)/.test(fragment ?? "none") ? fragment : undefined;
  return { seed, daily: /(^|&)daily\b/.test(query), friend, link: true };
}

/** A link that deals a seed. */
export function linkTo(address: string, seed: string): string {
  // A chat program would take these, at the end of a link, for the sentence's.
  return `${address}?seed=${escapeForLink(seed, /[!'()*.~]/g)}`;
}

/** Text for a link, with `also` escaped beyond what a link needs. */
export function escapeForLink(text: string, also: RegExp): string {
  return encodeURIComponent(text.replace(/\p{Cs}/gu, "\ufffd")).replace(
    also,
    (char) => `%${char.charCodeAt(0).toString(16)}`,
  );
}

/** The link beside a game's name, if its seed deals its dice. */
export function seedLink(record: SeededRecord, address: string | undefined): View["link"] {
  if (address === undefined || !isDealt(record)) return undefined;
  return {
    url: linkTo(address, record.seed),
    copied: "Link copied. It deals a friend the same dice.",
  };
}
