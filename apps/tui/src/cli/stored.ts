// The commands that work on the stored games, with no table.
import type { Coach } from "@poker-dice/coach";
import { cannotOpen, causeOf, printable, type Host } from "@poker-dice/controller";
import {
  exportBackup,
  historyReport,
  importBackup,
  lastFinished,
  MAX_BACKUP_BYTES,
  type StoredReview,
} from "@poker-dice/controller/reports";
import { fileTrouble } from "../host/errors.js";
import { cannotSave, readGameFile, writeGameFile } from "../host/files.js";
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
  const { text, summary, games } = await withHost(exportBackup);
  if (path === "-") {
    // Part of a backup is no success, even where the reader chose to stop.
    process.exitCode = 1;
    await new Promise<void>((written) => write(text, written));
    process.exitCode = 0;
    return remark(summary);
  }
  let isWritten: boolean;
  try {
    // On a new machine, export typed for import must not wipe out the backup.
    isWritten = writeGameFile(path, text, games > 0);
  } catch (error) {
    throw new Failure(cannotSave(path, error));
  }
  if (!isWritten)
    throw new Failure(
      `No games are stored here, so ${path} is left as it is. To read it, use import.`,
    );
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
