import { existsSync } from "node:fs";
import {
  cannotOpen,
  parseLinks,
  type Command,
  type FileRequest,
  type Linked,
  type OutgoingFile,
} from "@poker-dice/controller";
import { fileTrouble } from "./host/errors.js";
import { cannotSave, expandPath, readGameFile, writeGameFile } from "./host/files.js";

/** What comes of a file name that the player gave: a command to send, or something to tell or ask. */
export interface Outcome {
  readonly command?: Command;
  readonly trouble?: string;
  /** Nothing is written until the player agrees. */
  readonly overwrite?: { readonly question: string; agree(): Outcome };
}

/** The shared links in what was typed, unless that is a file's name or has no address. */
export function linksIn(typed: string): Linked | undefined {
  return existsSync(expandPath(typed)) ? undefined : parseLinks(typed);
}

export async function openFile({ type, maxBytes }: FileRequest, path: string): Promise<Outcome> {
  const start = type === "load" && linksIn(path);
  if (start) return { command: { type: "follow-link", start } };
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
