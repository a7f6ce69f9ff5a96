import type { IncomingFile } from "../store/storage.js";

/** What to play first. With none of these, the last game goes on. */
export interface Start {
  readonly seed?: string;
  readonly daily?: boolean;
  /** The seed came in a link, so a finished game on it shows its result. */
  readonly link?: boolean;
  /** The link's fragment: a friend's finished game. */
  readonly friend?: string;
  /** The link was followed before, and is only still in the address bar. */
  readonly reloaded?: boolean;
  readonly file?: IncomingFile;
  readonly ownDice?: boolean;
  readonly train?: boolean;
}
