import type { World } from "../base/seeds.js";

/** Text under keys such as `games/walnut-1.dice`. Any method may reject, with a cause for the player. */
export interface Storage {
  read(key: string): Promise<string | undefined>;
  /** Every key that starts so, with its text, in batches between which the screen gets its turn. */
  list(prefix: string): AsyncIterable<readonly (readonly [key: string, text: string])[]>;
  /**
   * Replaces a key's text with what `change` makes of it, in one step that neither a crash nor
   * another window can split. `undefined` is no text at all.
   */
  update(key: string, change: (text: string | undefined) => string | undefined): Promise<void>;
  /** Renames a key, leaving what it holds exactly as it is. */
  move(from: string, to: string): Promise<void>;
  /** Waits for the disk, where many updates at once are allowed not to. */
  flush?(): Promise<void>;
}

/** One text, read and written without waiting. Neither method throws. */
export interface WindowStorage {
  read(): string | undefined;
  write(text: string): void;
}

/** All that keeping games needs from a front end. */
export interface StorageHost extends World {
  readonly storage: Storage;
  /** Belongs to this window alone and outlives a reload, where there is such a place. */
  readonly windowStorage?: WindowStorage;
  /** Tells of long work, until the next view. `share` runs from 0 to 1, and is 0 while it is not known. */
  showProgress(text: string, share: number): void;
}

/** A file on its way in. */
export interface IncomingFile {
  readonly name: string;
  readonly bytes: Uint8Array;
  /** Of a file that is too large to be worth reading, `bytes` is only the start. */
  readonly size?: number;
}
