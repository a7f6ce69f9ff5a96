import { readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { codeOf, unlessMissing } from "./files.js";

/** A lock is held for a few milliseconds, so one this old has been forgotten. */
const STALE_MS = 5000;
/** A lock that does not name its owner yet is either brand new, or its owner was killed. */
const UNSIGNED_MS = 500;

/** Runs a synchronous action while no other process holds the lock file. */
export async function withLock(path: string, action: () => void): Promise<void> {
  while (!take(path)) {
    if (unlessMissing(() => isAbandoned(path))) rmSync(path, { force: true });
    else await new Promise((resolve) => setTimeout(resolve, 2));
  }
  try {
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
    throw error;
  }
}

function isAbandoned(path: string): boolean {
  const owner = Number(readFileSync(path, "utf8"));
  const age = Math.abs(Date.now() - statSync(path).mtimeMs);
  if (!(owner > 0)) return age > UNSIGNED_MS;
  try {
    // Signal 0 only asks whether the process exists.
    process.kill(owner, 0);
  } catch (error) {
    // Its owner may have let go and exited just now, and another taken the lock.
    if (codeOf(error) === "ESRCH") return Number(readFileSync(path, "utf8")) === owner;
  }
  return age > STALE_MS;
}
