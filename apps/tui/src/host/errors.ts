import { getSystemErrorMap } from "node:util";
import { causeOf } from "@poker-dice/controller";

export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** "no such file or directory", without the code and the system call. */
export function fileTrouble(error: unknown): string {
  return (
    getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1] ?? causeOf(error)
  );
}

export function unlessMissing<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch (error) {
    if (codeOf(error) === "ENOENT") return undefined;
    throw error;
  }
}
