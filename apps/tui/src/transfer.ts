import { existsSync } from "node:fs";
import {
  cannotOpen,
  parseLink,
  type Command,
  type FileRequest,
  type OutgoingFile,
  type Start,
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

/** The game in a shared link, unless what was typed is a file's name or no link. */
export function linkIn(typed: string): Start | undefined {
  return existsSync(expandPath(typed)) ? undefined : parseLink(typed);
}

export async function openFile({ type, maxBytes }: FileRequest, path: string): Promise<Outcome> {
  const start = type === "load" && linkIn(path);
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
