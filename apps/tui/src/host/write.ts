import {
  chmodSync,
  chownSync,
  existsSync,
  promises,
  readlinkSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import stubborn from "stubborn-fs";
import { unlessMissing } from "./errors.js";

/** Windows refuses a rename while another program reads the file. A longer wait would stall a move. */
const RETRY = { timeout: 50 };
const AT_ONCE = 16;

/**
 * The file holds all of the old text or all of the new, whenever the process dies or the disk fills.
 * The packages made for this ignore a short write, which Node's `writeFileSync` does not.
 */
export function writeAtomically(path: string, text: string, { fsync = true } = {}): void {
  const target = targetOf(path);
  const old = statSync(target, { throwIfNoEntry: false });
  const temporary = join(dirname(target), temporaryName());
  try {
    writeFileSync(temporary, text, { flag: "wx", flush: fsync, mode: old?.mode });
    if (old) {
      ifPossible(() => chownSync(temporary, old.uid, old.gid));
      ifPossible(() => chmodSync(temporary, old.mode));
    }
    stubborn.retry.renameSync(RETRY)(temporary, target);
  } catch (error) {
    rmSync(temporary, { force: true });
    throw error;
  }
}

/** Waits until the files are on the disk. Asking for several at once lets it serve them together. */
export async function flushFiles(paths: readonly string[]): Promise<void> {
  const queue = paths.values();
  const work = async (): Promise<void> => {
    for (const path of queue) {
      const file = await promises.open(path, "r+");
      await file.sync().finally(() => file.close());
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
}

/** The file that a path leads to through its links, whether or not that file exists yet. */
function targetOf(path: string): string {
  const real = unlessMissing(() => realpathSync(path));
  const link = real ? undefined : unlessMissing(() => readlinkSync(path));
  if (link === undefined) return real ?? path;
  const next = resolve(realpathSync(dirname(path)), link);
  if (!existsSync(dirname(next))) throw new Error(`it is a link into a missing folder: ${link}`);
  return targetOf(next);
}

function ifPossible(action: () => void): void {
  try {
    action();
  } catch {
    // Many network and USB drives have no owners or modes, and each refuses with its own code.
  }
}

function temporaryName(): string {
  const noise = Math.random().toString(16).slice(2, 8).padEnd(6, "0");
  return `poker-dice.tmp-${`${Date.now()}`.slice(-10).padStart(10, "0")}${noise}`;
}

/** Whether the name is that of a file that was being written. */
export function isTemporary(name: string): boolean {
  return /\.tmp-\d{10}[\da-f]{6}$/.test(name);
}
