import { hasSeedsDice, type SeededRecord } from "../base/game.js";
import type { Link, Linked } from "../model/start.js";
import type { View } from "../model/view.js";

/** Every platform has it, but TypeScript lists it only with Node's types or the DOM's. */
declare const URLSearchParams: new (query: string) => { get(name: string): string | null };

/**
 * A query of ours and any fragment. A browser never leaves these spaces, quotes or brackets in a query.
 * Our links escape punctuation, so any at the end of one is the sentence's.
 */
const LINK = /\?((?:[^\s#?]*&)?(?:seed=|daily\b)[^\s#"'<>]*)(?:#([^\s?]*)|(?<![.,;:!?)\]*~”’…]))/g;
/** A `#` that a chat has escaped. A seed may hold one too, but has no room for a game after it. */
const ESCAPED_HASH = /%(?:25)*23(?=1[0-3][\w-]{62})/g;
const ADDRESS = /\b(https?:\/\/|www\.)\S|\.(com|org|net|io|app|dev)\//i;
/** How many redirects may be wrapped round a link. */
const MAX_WRAPS = 3;

/** Each link in a text once, wherever it stands. Nothing, if the text has not even an address. */
export function parseLinks(text: string): Linked | undefined {
  const found = text.split(/\s/).flatMap((word) => linksIn(word, MAX_WRAPS));
  // The last of a link's mentions is the one that keeps its place.
  const distinct = new Map(found.reverse().map((link) => [JSON.stringify(link), link]));
  const links = [...distinct.values()].reverse();
  return links.length > 0 || ADDRESS.test(text) ? { kind: "links", links } : undefined;
}

function linksIn(word: string, wraps: number): Link[] {
  const matches = [...word.replace(ESCAPED_HASH, "#").matchAll(LINK)];
  if (matches.length > 0) return matches.map(([, query, fragment]) => linkOf(query!, fragment));
  if (wraps === 0 || !/http/i.test(word)) return [];
  // A redirect has the address that it leads to, escaped, among its parameters.
  return word.split("&").flatMap((part) => linksIn(parameter(`to=${part}`, "to")!, wraps - 1));
}

function linkOf(query: string, after = "none"): Link {
  // A tracker may start its own parameters with a second question mark.
  const seed = parameter(query.replace(/\?(?=\w+=)/, "&"), "seed");
  if (seed === null) return "daily";
  // A game starts with the number of its form, so any other fragment was not put there by us.
  const fragment = /^(\d[\w-]*|$)/.exec(after)?.[0];
  return fragment === undefined && /(^|&)daily\b/.test(query) ? "daily" : { seed, fragment };
}

function parameter(query: string, name: string): string | null {
  return new URLSearchParams(query).get(name);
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

/** The link beside a game's name, if it would deal the same dice. */
export function seedLink(record: SeededRecord, address: string | undefined): View["link"] {
  if (address === undefined || !hasSeedsDice(record)) return undefined;
  return {
    url: linkTo(address, record.seed),
    copied: "Link copied. It deals a friend the same dice.",
  };
}
