import { cannotOpen, parseGameFile, type IncomingFile } from "@poker-dice/controller";
import type { GameRecord } from "@poker-dice/core";
import { fileTrouble } from "../host/errors.js";
import { readGameFile } from "../host/files.js";
import { Failure } from "./arguments.js";

/** Reads the game that a command line names, or fails with the reason. */
export async function readOperand(
  path: string,
): Promise<{ file: IncomingFile; record: GameRecord }> {
  const file = await readGameFile(path, { streams: true }).catch((error: unknown) => {
    throw new Failure(cannotOpen(path, fileTrouble(error)));
  });
  const record = parseGameFile(file);
  if (typeof record === "string") throw new Failure(record);
  return { file, record };
}
