import type { Context } from "../model/context.js";
import type { Effect } from "../model/result.js";
import { fieldsOf } from "../store/notes.js";

// The player's name and each friend's are notes, so they are backed up and merged as options are.

export const MAX_NAME = 20;
export const OWN_NAME = "options/name";

export interface NameNote {
  /** When the player set it. A name that only came in a link has 0, and so yields to theirs. */
  readonly at: number;
  /** Empty for none. */
  readonly name: string;
  /** The names that the friend's earlier links had. */
  readonly former?: readonly string[];
  /** The friend has been taken off the leaderboard. */
  readonly removed?: boolean;
}

/** White space, and what is drawn as it: Hangul's fillers, and Braille's and music's empty signs. */
const BLANKS = /[\s\u115f\u1160\u3164\uffa0\u2800\u{1d159}]+/gu;

/** On one line, with nothing in it that cannot be seen, but for the joiners that shape emoji and Persian. */
export function tidyName(text: string): string {
  const name = text
    .replace(BLANKS, " ")
    .replace(/([^\s\p{C}]\p{Join_Control})|\p{C}/gu, "$1")
    .normalize()
    .trim();
  return /[^\s\p{Default_Ignorable_Code_Point}]/u.test(name) ? name : "";
}

export async function readName({ notes }: Context, key: string): Promise<NameNote | undefined> {
  const { at, name, former, removed } = fieldsOf(await notes.read(key));
  if (typeof name !== "string") return undefined;
  return {
    at: Number(at) || 0,
    name: withinLimit(name),
    former: Array.isArray(former) ? former.map(String) : undefined,
    removed: removed === true,
  };
}

/** Storage has failed in this command, so a note that seems missing may be there: write none over it. */
export function mayBeUnread({ notes }: Context): boolean {
  return notes.failure !== undefined;
}

/** Whether a name can stand alone for a friend, and not be taken for the player or the coach. */
export function standsAlone(name: string): boolean {
  return !/^(you|perfect play|)$/i.test(name);
}

export function withinLimit(name: string): string {
  return tidyName([...tidyName(name)].slice(0, MAX_NAME).join(""));
}

/** The note that puts a removed friend back on the leaderboard. */
export function broughtBack({ host }: Context, { name }: NameNote): NameNote {
  return { at: host.now().getTime(), name };
}

export function noteName(key: string, note: NameNote): Effect {
  return { type: "note", key, text: JSON.stringify(note) };
}
