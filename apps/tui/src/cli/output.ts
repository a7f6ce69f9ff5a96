import { printable, type Page } from "@poker-dice/controller";
import { write } from "../host/standard-output.js";
import { pageText } from "../text/page-lines.js";
import type { CommandLine } from "./arguments.js";

const BAR = 20;

export function print(line: CommandLine, json: object, page: Page): void {
  const text = line.switches.has("json") ? printableJson(json) : pageText(page);
  write(`${text}\n`);
}

/** `JSON.stringify` lets through some characters that steer a terminal or reorder a line. */
function printableJson(json: object): string {
  return JSON.stringify(json).replace(/[^ -~]/gu, (char) =>
    printable(char) === char ? char : `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** A line for whoever is watching, kept out of the command's output. */
export function remark(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}

/** Runs long work, which may keep one line of a terminal up to date meanwhile. */
export async function withProgress<T>(
  work: (show: (text: string, share: number) => void) => Promise<T>,
): Promise<T> {
  let isShown = false;
  function draw(line: string): void {
    isShown = true;
    process.stderr.write(`\r${line.slice(0, process.stderr.columns - 1)}\x1b[K`);
  }
  try {
    return await work((text, share) => {
      const bar = share > 0 ? `[${"#".repeat(share * BAR).padEnd(BAR)}] ` : "";
      if (process.stderr.isTTY && process.env.TERM !== "dumb") draw(bar + text);
    });
  } finally {
    if (isShown) draw("");
  }
}
