import { fstatSync, writeFileSync } from "node:fs";

/**
 * Writes all of a text to standard output, and then calls `written`. A failure is an error of
 * `process.stdout`, which by itself would take a short write to a file for a whole one.
 */
export function write(text: string, written?: () => void): void {
  const { stdout } = process;
  if (!fstatSync(stdout.fd).isFile())
    return void stdout.write(text, (error) => error || written?.());
  try {
    writeFileSync(stdout.fd, text);
    written?.();
  } catch (error) {
    stdout.emit("error", error);
  }
}
