import { createReadStream, statSync, type Stats } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, resolve } from "node:path";
import { getSystemErrorMap } from "node:util";
import { causeOf, MAX_RECORD_BYTES, type IncomingFile } from "@poker-dice/controller";
import { writeFileSync } from "atomically";

export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** "no such file or directory", without the code and the system call. */
export function fileTrouble(error: unknown): string {
  return (
    getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1] ?? causeOf(error)
  );
}

export function unlessMissing<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch (error) {
    if (codeOf(error) === "ENOENT") return undefined;
    throw error;
  }
}

/** The file holds the old text or the new, whenever the process dies. */
export function writeAtomically(path: string, text: string, { fsync = true } = {}): void {
  // By default it retries a refused write for a second, which would stall every move.
  writeFileSync(path, text, { timeout: 50, fsync });
}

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
  if (size > maxBytes) return { name, bytes: new Uint8Array(), size };
  const chunks: Buffer[] = [];
  let read = 0;
  for await (const chunk of fromInput ? process.stdin : createReadStream(path)) {
    chunks.push(chunk as Buffer);
    if ((read += (chunk as Buffer).length) > maxBytes) break;
  }
  return { name, bytes: Buffer.concat(chunks) };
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
