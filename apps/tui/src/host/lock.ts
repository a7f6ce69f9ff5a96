import { closeSync, lstatSync, openSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { clearWay, readOrdinary, sweep } from "./data-folder.js";
import { codeOf, unlessMissing } from "./errors.js";

/** A lock is held for a few milliseconds, so one this old has been forgotten. */
const STALE_MS = 5000;
/** A lock that does not name its owner yet is either brand new, or its owner was killed. */
const UNSIGNED_MS = 500;
/** Windows answers EPERM about a lock that is being deleted, but also about a folder that is barred. */
const MAX_REFUSALS = 25;

/** Runs a synchronous action while no other process holds the folder's lock. */
export async function withLock(home: string, action: () => void): Promise<void> {
  const path = join(home, "lock");
  let [wasAbandoned, refusals] = [false, 0];
  for (;;) {
    try {
      if (take(path)) break;
      const stats = lstatSync(path, { throwIfNoEntry: false });
      if (stats && !stats.isFile()) unlessMissing(() => clearWay(home, path));
      else if (stats && isAbandoned(path, stats.mtimeMs)) {
        rmSync(path, { force: true });
        wasAbandoned = true;
      }
    } catch (error) {
      if (codeOf(error) !== "EPERM" || ++refusals > MAX_REFUSALS) throw error;
    }
    await setTimeout(2);
  }
  try {
    // Whoever died holding the lock may have been writing.
    if (wasAbandoned) sweep(home);
    action();
  } finally {
    rmSync(path, { force: true });
  }
}

function take(path: string): boolean {
  let file: number | undefined;
  try {
    file = openSync(path, "wx");
    writeFileSync(file, `${process.pid}`);
    return true;
  } catch (error) {
    if (codeOf(error) === "EEXIST") return false;
    // On a full disk the file is made but not signed in full, and the next move would wait for it.
    if (file !== undefined) rmSync(path, { force: true });
    throw error;
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

function isAbandoned(path: string, taken: number): boolean {
  const owner = Number(readOrdinary(path));
  const age = Math.abs(Date.now() - taken);
  if (!(owner > 0)) return age > UNSIGNED_MS;
  try {
    // Signal 0 only asks whether the process exists.
    process.kill(owner, 0);
  } catch (error) {
    // Its owner may have let go and exited just now, and another taken the lock.
    if (codeOf(error) === "ESRCH") return Number(readOrdinary(path)) === owner;
  }
  return age > STALE_MS;
}
