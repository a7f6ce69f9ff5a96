import type { Category } from "./categories.js";

/** Five dice as they lay after a roll, and which of them the player then held. */
export interface Roll {
  readonly dice: readonly number[];
  readonly held: readonly boolean[];
}

/** One to three rolls, and the category taken. Only a game's last round may lack one. */
export interface Round {
  readonly rolls: readonly Roll[];
  readonly category?: Category;
}

/** A game, finished or not: what a `.dice` file holds. */
export interface GameRecord {
  /** Deals the rolls still to come. The dice in `rounds` are the truth about the past. */
  readonly seed?: string;
  /** The day it was played, as written. */
  readonly date?: string;
  /** The player had the coach's help. */
  readonly hinted?: boolean;
  /** The player had played this seed before. */
  readonly repeated?: boolean;
  /** Tells this game from others on its seed: up to 64 ASCII letters, digits, `_` and `-`. */
  readonly id?: string;
  /** The round whose scoring the coach has corrected. */
  readonly corrected?: number;
  /** It is somebody else's game, and came this way. */
  readonly guest?: "file" | "link";
  /** When it was finished, in milliseconds since 1970. */
  readonly finished?: number;
  readonly rounds: readonly Round[];
}

/** The number on a record's first line. */
export const FORMAT_VERSION = 1;

/** The largest record that `parseRecord` reads. One byte more is all it needs to refuse a file. */
export const MAX_RECORD_BYTES: number = 64 * 1024;

/** A fault in one line of a record. The parser adds the line's number. */
export class RecordFault extends RangeError {}

/** A piece of a player's file, short enough for a message. */
export function excerpt(text: string): string {
  const chars = [...text.trim()];
  return `"${chars.length > 24 ? `${chars.slice(0, 21).join("")}...` : chars.join("")}"`;
}
