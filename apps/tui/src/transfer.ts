import {
  cannotOpen,
  type Command,
  type FileRequest,
  type OutgoingFile,
} from "@poker-dice/controller";
import { fileTrouble } from "./host/errors.js";
import { cannotSave, readGameFile, writeGameFile } from "./host/files.js";

/** What comes of a file name that the player gave: a command to send, or something to tell or ask. */
export interface Outcome {
  readonly command?: Command;
  readonly trouble?: string;
  /** Nothing is written until the player agrees. */
  readonly overwrite?: { readonly question: string; agree(): Outcome };
}

export function openFile({ type, maxBytes }: FileRequest, path: string): Promise<Outcome> {
  return readGameFile(path, { maxBytes }).then(
    (file) => ({ command: { type, file } }),
    (error: unknown) => ({ trouble: cannotOpen(path, fileTrouble(error)) }),
  );
}

export function saveFile(file: OutgoingFile, path: string, agreed = false): Outcome {
  try {
    if (writeGameFile(path, file.text, agreed)) return { command: { type: "saved", name: path } };
    return {
      overwrite: { question: `${path} already exists.`, agree: () => saveFile(file, path, true) },
    };
  } catch (error) {
    return { trouble: cannotSave(path, error) };
  }
}
