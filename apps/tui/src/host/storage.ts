import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { setImmediate } from "node:timers/promises";
import type { Storage } from "@poker-dice/controller";
import { fileTrouble, unlessMissing, writeAtomically } from "./files.js";
import { withLock } from "./lock.js";

const BATCH = 250;

/** Storage in a folder, a file for each key. The calls are synchronous so that no signal splits one. */
export function folderStorage(home: string): Storage {
  const read = (key: string): string | undefined =>
    unlessMissing(() => readFileSync(join(home, key), "utf8"));
  const explained = async <T>(action: () => T | Promise<T>): Promise<T> => {
    try {
      return await action();
    } catch (error) {
      throw new Error(`${fileTrouble(error)} in ${home}`, { cause: error });
    }
  };
  const change = (key: string, action: (path: string) => void): Promise<void> =>
    explained(() => {
      mkdirSync(dirname(join(home, key)), { recursive: true });
      return withLock(join(home, "lock"), () => action(join(home, key)));
    });
  const entryOf = (key: string): [string, string][] => {
    try {
      return [[key, readFileSync(join(home, key), "utf8")]];
    } catch {
      // One file that cannot be read, or has just gone, must not hide the others.
      return [];
    }
  };

  return {
    read: (key) => explained(() => read(key)),
    async *list(prefix) {
      const folder = prefix.slice(0, prefix.indexOf("/") + 1);
      const names = await explained(() => unlessMissing(() => readdirSync(join(home, folder))));
      const keys = (names ?? [])
        .map((name) => folder + name)
        .filter((key) => key.startsWith(prefix));
      for (let start = 0; start < keys.length; start += BATCH) {
        yield keys.slice(start, start + BATCH).flatMap(entryOf);
        await setImmediate();
      }
    },
    update: (key, next) =>
      change(key, (path) => {
        const before = read(key);
        const after = next(before);
        if (after === undefined) rmSync(path, { force: true });
        else if (after !== before) writeAtomically(path, after);
      }),
    move: (from, to) =>
      change(to, (path) => unlessMissing(() => renameSync(join(home, from), path))),
  };
}
