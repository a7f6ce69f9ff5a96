/** Text under keys such as `games/walnut-1.dice`. Any method may reject. */
export interface Storage {
  read(key: string): Promise<string | undefined>;
  /** Every key in a folder, with its text. */
  list(folder: string): Promise<[key: string, text: string][]>;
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
  /** Returns whether it worked. `undefined` is no text at all. */
  write(text: string | undefined): boolean;
}

/** A `.dice` file on its way in. Hosts read at most `MAX_RECORD_BYTES + 1` bytes of it. */
export interface IncomingFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** A `.dice` file on its way out, under a suggested name. */
export interface OutgoingFile {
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
  /** Outlives the window. A host whose storage is slow gives one, so that no move waits to be shown. */
  readonly journal?: Note;
  /** Gives the screen its turn, between showing a move that is in the journal and storing it. */
  letDraw?(): Promise<void>;
  now(): Date;
  /** From the platform's cryptographic source. */
  randomBytes(count: number): Uint8Array;
  /** The bytes of `@poker-dice/coach/table.bin`. */
  loadTable(): Promise<Uint8Array>;
  /** Lets the player choose a file. The front end then sends `load`. */
  askToOpen(): void;
  /** Lets the player keep a file. The front end then sends `saved`. */
  askToSave(file: OutgoingFile): void;
}
