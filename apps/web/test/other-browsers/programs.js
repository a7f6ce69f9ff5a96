import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The first of these that is on PATH. */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const path = names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find(existsSync);
  if (path) return path;
  throw new Error(`${names.join(" or ")} is not on PATH. .ci/run installs what this check needs.`);
}
