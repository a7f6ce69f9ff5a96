import { readdirSync, type Dirent } from "node:fs";
import { expandPath } from "./files.js";

export interface Completion {
  /** What was typed, carried on for as long as every match agrees. */
  readonly text: string;
  readonly matches: readonly string[];
}

/** What Tab makes of a path. Before any of a name is typed, only games and folders match. */
export function completePath(typed: string): Completion {
  const [, folder = "", start = ""] = /^(.*[\\/])?(.*)$/s.exec(typed === "~" ? "~/" : typed) ?? [];
  const matches = entriesOf(folder)
    .map((entry) => `${entry.name}${entry.isDirectory() ? "/" : ""}`)
    .filter((name) => (start ? name.startsWith(start) : /^[^.].*(\.dice|\/)$/s.test(name)))
    .sort((a, b) => Number(a.endsWith("/")) - Number(b.endsWith("/")));
  const shared = [...(matches[0] ?? start)];
  while (!matches.every((name) => name.startsWith(shared.join("")))) shared.pop();
  return { text: folder + shared.join(""), matches };
}

function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(expandPath(folder), { withFileTypes: true });
  } catch {
    return [];
  }
}
