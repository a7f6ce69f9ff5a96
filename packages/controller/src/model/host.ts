import type { StorageHost } from "../store/storage.js";
import type { ShareWay } from "./command.js";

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
export interface Host extends StorageHost {
  /** A terminal can use keys that a browser keeps for itself. */
  readonly terminal: boolean;
  /** The web app's own address, with no query. Links start with it. */
  readonly address?: string;
  readonly shareWays?: readonly ShareWay[];
  /** The bytes of `@poker-dice/coach/table.bin`. */
  loadSolution(): Promise<Uint8Array>;
  /** During the press, lets the player choose a file. The front end then sends it in a command. */
  askToOpen(request: FileRequest): void;
  /** Lets the player keep a file. The front end then sends `saved` or `downloaded`. */
  askToSave(file: OutgoingFile): void;
  /** During the press, hands over text in one of `shareWays`. The front end then tells how that went. */
  askToShare(text: string, way: ShareWay): void;
}
