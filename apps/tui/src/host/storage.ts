import { mkdirSync, renameSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { setImmediate } from "node:timers/promises";
import type { Storage } from "@poker-dice/controller";
import { clearWay, namesIn, readOrdinary, sweep } from "./data-folder.js";
import { codeOf, fileTrouble, unlessMissing } from "./errors.js";
import { withLock } from "./lock.js";
import { flushFiles, isTemporary, writeAtomically } from "./write.js";

const BATCH = 250;
const FULL = "the disk is full";
/** Reading and writing meet one trouble under different codes, and the player should hear of one. */
const CAUSES: Readonly<Record<string, string>> = {
  ENOSPC: FULL,
  EDQUOT: FULL,
  EEXIST: "not a directory",
};

/** Storage in a folder, a file for each key. A change is synchronous, so that no handler splits it. */
export function folderStorage(home: string): Storage {
  let underWay = 0;
  /** The files that were written without waiting for the disk. */
  const unflushed = new Set<string>();

  async function explained<T>(action: () => T | Promise<T>): Promise<T> {
    try {
      return await action();
    } catch (error) {
      const cause = CAUSES[codeOf(error) ?? ""] ?? fileTrouble(error);
      throw new Error(cause === FULL ? cause : `${cause} in ${home}`, { cause: error });
    }
  }

  async function change(key: string, action: (path: string) => void): Promise<void> {
    underWay++;
    // Keys and signals get their turn, however many changes follow each other.
    await setImmediate();
    await explained(() => {
      mkdirSync(dirname(join(home, key)), { recursive: true });
      return withLock(home, () => action(join(home, key)));
    }).finally(() => underWay--);
  }

  function entryOf(key: string): [string, string][] {
    try {
      const text = readOrdinary(join(home, key));
      return text === undefined ? [] : [[key, text]];
    } catch {
      // One file that cannot be read, or has just gone, must not hide the others.
      return [];
    }
  }

  return {
    read: (key) => explained(() => readOrdinary(join(home, key))),
    async *list(prefix) {
      const folder = prefix.slice(0, prefix.indexOf("/") + 1);
      const [names, top] = await explained(
        () => [namesIn(join(home, folder)), namesIn(home)] as const,
      );
      // Looking for leftovers costs nothing here, and a folder that cannot be tidied can still be read.
      if (names.concat(top).some(isTemporary))
        await withLock(home, () => sweep(home)).catch(() => undefined);
      const keys = names
        .map((name) => folder + name)
        .filter((key) => key.startsWith(prefix) && !isTemporary(key));
      for (let start = 0; start < keys.length; start += BATCH) {
        yield keys.slice(start, start + BATCH).flatMap(entryOf);
        await setImmediate();
      }
    },
    update: (key, next) =>
      change(key, (path) => {
        const before = readOrdinary(path);
        const after = next(before);
        if (after === before) return;
        if (after === undefined) return rmSync(path, { force: true });
        if (before === undefined) clearWay(home, path);
        // A crowd of new files, as Restore makes, puts no older text at risk, so it is flushed together.
        const fsync = before !== undefined || underWay === 1;
        writeAtomically(path, after, { fsync });
        if (!fsync) unflushed.add(path);
      }),
    move: (from, to) =>
      change(to, (path) => unlessMissing(() => renameSync(join(home, from), path))),
    flush: () => explained(() => flushFiles([...unflushed])).then(() => unflushed.clear()),
  };
}
