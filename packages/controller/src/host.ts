import type { Command } from "./command.js";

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
}

/** One text, read and written without waiting. Neither method throws. */
export interface Note {
  read(): string | undefined;
  write(text: string): void;
}

export interface FileRequest {
  readonly type: "load" | "restore";
  readonly title: string;
  /** A host reads at most one byte more. */
  readonly maxBytes: number;
}

/** A file on its way out, under a suggested name. */
export interface OutgoingFile {
  readonly title: string;
  readonly name: string;
  readonly text: string;
}

/** All that the controller needs from a front end. */
export interface Host {
  /** A terminal can use keys that a browser keeps for itself. */
  readonly terminal: boolean;
  readonly storage: Storage;
  /** Belongs to this window alone and outlives a reload, where there is such a place. */
  readonly windowNote?: Note;
  /** The web app's own address, with no query. Links start with it. */
  readonly address?: string;
  now(): Date;
  /** From the platform's cryptographic source. */
  randomBytes(count: number): Uint8Array;
  /** The bytes of `@poker-dice/coach/table.bin`. */
  loadSolution(): Promise<Uint8Array>;
  /** Lets the player choose a file. The front end then sends it in a command of that type. */
  askToOpen(request: FileRequest): void;
  /** Lets the player keep a file. The front end then sends `saved` or `downloaded`. */
  askToSave(file: OutgoingFile): void;
  /** Hands over text to share. Where it cannot, the front end sends `show`, which puts it on a page. */
  askToShare(text: string, show: Command): void;
  /** Tells of long work, until the next view. `share` runs from 0 to 1, and is 0 while it is not known. */
  showProgress(text: string, share: number): void;
}
