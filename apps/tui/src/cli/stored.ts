// The commands that work on the stored games, with no table.
import { existsSync } from "node:fs";
import type { Coach } from "@poker-dice/coach";
import { cannotOpen, causeOf, printable, type Host } from "@poker-dice/controller";
import {
  exportBackup,
  historyReport,
  importBackup,
  lastFinished,
  MAX_BACKUP_BYTES,
  rememberBackup,
  whyNotRenew,
  type StoredReview,
} from "@poker-dice/controller/reports";
import { fileTrouble } from "../host/errors.js";
import { cannotSave, expandPath, readGameFile, writeGameFile } from "../host/files.js";
import { makeHost } from "../host/host.js";
import { Failure, refuseOperands, wrongUsage, type CommandLine } from "./arguments.js";
import { write } from "../host/standard-output.js";
import { print, remark, withProgress } from "./output.js";

export async function history(line: CommandLine): Promise<void> {
  refuseOperands(line);
  const { json, page, notices } = await withHost(historyReport);
  notices.forEach(remark);
  print(line, json, page);
}

export async function lastGame(coach: Coach): Promise<StoredReview> {
  const last = await withHost((host) => lastFinished(host, coach));
  if (last) return last;
  throw new Failure("You have no finished game to review. Play one, or name a file.");
}

export async function exportTo(line: CommandLine): Promise<void> {
  const path = onlyFile(line, "output");
  const { text, summary, items } = await withHost(exportBackup);
  if (path === "-") {
    // Part of a backup is no success, even where the reader chose to stop.
    process.exitCode = 1;
    await new Promise<void>((written) => write(text, written));
    process.exitCode = 0;
    return remark(summary);
  }
  let loss: string | undefined;
  try {
    if (!line.switches.has("force") && existsSync(expandPath(path))) {
      const old = await readGameFile(path, { maxBytes: MAX_BACKUP_BYTES });
      loss = await withHost((host) => whyNotRenew(host, old, items));
    }
    if (!loss) writeGameFile(path, text, true);
  } catch (error) {
    throw new Failure(cannotSave(path, error));
  }
  if (loss)
    throw new Failure(
      `${path} is left as it is, since ${loss}. Use import to merge a backup in first, or --force to replace the file.`,
    );
  await withHost((host) => rememberBackup(host, items));
  write(`${summary}\n`);
}

export async function importFrom(line: CommandLine): Promise<void> {
  const path = onlyFile(line, "input");
  const file = await readGameFile(path, { streams: true, maxBytes: MAX_BACKUP_BYTES }).catch(
    (error: unknown) => {
      throw new Failure(cannotOpen(path, fileTrouble(error)));
    },
  );
  write(`${printable(await withHost((host) => importBackup(host, file)))}\n`);
}

function onlyFile({ command, operands }: CommandLine, stream: "input" | "output"): string {
  if (operands.length === 1) return operands[0]!;
  throw wrongUsage(`${command} takes one file, or - for standard ${stream}.`);
}

/** Reports ask the player nothing, and reject in a sentence. */
export function withHost<T>(report: (host: Host) => Promise<T>): Promise<T> {
  const never = (): void => undefined;
  return withProgress((showProgress) =>
    report(makeHost({ askToOpen: never, askToSave: never, askToShare: never, showProgress })),
  ).catch((error: unknown) => {
    throw new Failure(causeOf(error));
  });
}
