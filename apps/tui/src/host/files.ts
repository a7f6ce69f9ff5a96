import { createReadStream, statSync, type Stats } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, resolve } from "node:path";
import { MAX_RECORD_BYTES, type IncomingFile } from "@poker-dice/controller";
import { fileTrouble, unlessMissing } from "./errors.js";
import { writeAtomically } from "./write.js";

/** A typed path, with `~` for the home folder. */
export function expandPath(typed: string): string {
  return resolve(typed.replace(/^~(?=$|[\\/])/, () => homedir()));
}

/**
 * Reads as much of a file as the parser needs, however long it is. Only a command line may name
 * `streams` (pipes, and `-` for standard input): waiting for one would freeze a game.
 */
export async function readGameFile(
  typed: string,
  { streams = false, maxBytes = MAX_RECORD_BYTES } = {},
): Promise<IncomingFile> {
  const fromInput = streams && typed === "-";
  const path = expandPath(typed);
  const name = fromInput ? "standard input" : basename(path);
  const size = fromInput ? 0 : usable(path, streams).size;
  const chunks: Buffer[] = [];
  let read = 0;
  for await (const chunk of fromInput ? process.stdin : createReadStream(path)) {
    chunks.push(chunk as Buffer);
    read += (chunk as Buffer).length;
    // Of a file that is too large, the start is enough to tell what it is.
    if (Math.max(size, read) > maxBytes) break;
  }
  return { name, bytes: Buffer.concat(chunks), size: Math.max(size, read) };
}

/** Returns false, having written nothing, if the file exists and may not be overwritten. */
export function writeGameFile(typed: string, text: string, overwrite: boolean): boolean {
  const path = expandPath(typed);
  // A mistyped folder is refused, not created.
  statSync(dirname(path));
  if (unlessMissing(() => usable(path, false)) && !overwrite) return false;
  writeAtomically(path, text);
  return true;
}

export function cannotSave(name: string, error: unknown): string {
  return `Cannot save ${name}: ${fileTrouble(error)}.`;
}

function usable(path: string, streams: boolean): Stats {
  const stats = statSync(path);
  if (stats.isDirectory()) throw new Error("it is a folder");
  if (!stats.isFile() && !streams) throw new Error("it is not an ordinary file");
  return stats;
}
