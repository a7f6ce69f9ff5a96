/** Text under keys such as `games/walnut-1.dice`. Any method may reject. */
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
  readonly type: "load";
  readonly title: string;
  /** A host reads at most one byte more. */
  readonly maxBytes: number;
}

export interface IncomingFile {
  readonly name: string;
  readonly bytes: Uint8Array;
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
  now(): Date;
  /** From the platform's cryptographic source. */
  randomBytes(count: number): Uint8Array;
  /** The bytes of `@poker-dice/coach/table.bin`. */
  loadTable(): Promise<Uint8Array>;
  /** Lets the player choose a file. The front end then sends it in a command of that type. */
  askToOpen(request: FileRequest): void;
  /** Lets the player keep a file. The front end then sends `saved` or `downloaded`. */
  askToSave(file: OutgoingFile): void;
}
