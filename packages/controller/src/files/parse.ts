import { MAX_RECORD_BYTES, parseRecord, type GameRecord } from "@poker-dice/core";
import { cannotOpen } from "../base/words.js";
import { isBackup } from "../store/backup-format.js";
import type { IncomingFile } from "../store/storage.js";

/** The game in a file, or else the sentence that says why it cannot be opened. */
export function parseGameFile(file: IncomingFile): GameRecord | string {
  const { name, bytes, size = 0 } = file;
  // A file that was too large to read stands for one byte too many, so that core gives the reason.
  const result = parseRecord(
    size > MAX_RECORD_BYTES ? new Uint8Array(MAX_RECORD_BYTES + 1) : bytes,
  );
  if (result.ok) return result.record;
  return cannotOpen(name, isBackup(file) ? "it is a backup, so use Restore" : result.message);
}
