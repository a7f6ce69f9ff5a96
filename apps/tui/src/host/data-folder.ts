// What else turns up in the data folder: other people's files, and the leftovers of a killed process.
import * as fs from "node:fs";
import { basename, join } from "node:path";
import { unlessMissing } from "./errors.js";
import { isTemporary } from "./write.js";

/** Far more than we ever store in one file. Cut off here, a huge one reads as damaged. */
const MAX_BYTES = 1024 * 1024;

export function namesIn(folder: string): string[] {
  return unlessMissing(() => fs.readdirSync(folder)) ?? [];
}

/** A pipe, a device or a folder has no text. Reading one might never end. */
export function readOrdinary(path: string): string | undefined {
  const stats = fs.statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) return undefined;
  return unlessMissing(() =>
    stats.size > MAX_BYTES ? readStart(path) : fs.readFileSync(path, "utf8"),
  );
}

function readStart(path: string): string {
  const [file, bytes] = [fs.openSync(path, "r"), Buffer.alloc(MAX_BYTES)];
  try {
    return bytes.toString("utf8", 0, fs.readSync(file, bytes));
  } finally {
    fs.closeSync(file);
  }
}

/** Sets aside whatever has taken a name that we need. */
export function clearWay(home: string, path: string): void {
  if (!fs.lstatSync(path, { throwIfNoEntry: false })) return;
  fs.mkdirSync(join(home, "damaged"), { recursive: true });
  fs.renameSync(path, join(home, "damaged", `${Date.now()}-${basename(path)}`));
}

/** Removes every temporary file. Only the lock's holder may, since then none is being written. */
export function sweep(home: string): void {
  const folders = ["", "games", "played", "options", "puzzles", "damaged"];
  for (const folder of folders.map((name) => join(home, name))) {
    try {
      for (const name of namesIn(folder).filter(isTemporary)) fs.rmSync(join(folder, name));
    } catch {
      // Tidying is never worth a move.
    }
  }
}
