import { lstatSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { clearWay, readOrdinary, sweep } from "./data-folder.js";
import { codeOf, unlessMissing } from "./files.js";

/** A lock is held for a few milliseconds, so one this old has been forgotten. */
const STALE_MS = 5000;
/** A lock that does not name its owner yet is either brand new, or its owner was killed. */
const UNSIGNED_MS = 500;

/** Runs a synchronous action while no other process holds the folder's lock. */
export async function withLock(home: string, action: () => void): Promise<void> {
  const path = join(home, "lock");
  let wasAbandoned = false;
  while (!take(path)) {
    const stats = lstatSync(path, { throwIfNoEntry: false });
    if (stats && !stats.isFile()) unlessMissing(() => clearWay(home, path));
    else if (stats && isAbandoned(path, stats.mtimeMs)) {
      rmSync(path, { force: true });
      wasAbandoned = true;
    } else await setTimeout(2);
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
  try {
    writeFileSync(path, `${process.pid}`, { flag: "wx" });
    return true;
  } catch (error) {
    if (codeOf(error) === "EEXIST") return false;
    // On a full disk the file is made but stays empty, and the next move would wait for it.
    if (lstatSync(path, { throwIfNoEntry: false })?.size === 0) rmSync(path, { force: true });
    throw error;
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
