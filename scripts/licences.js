// @ts-check
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/**
 * The licence of every package that a bundle was made from, as one text.
 * @param {Iterable<string>} modules The paths of the bundled files.
 * @returns {string}
 */
export function licencesOf(modules) {
  const folders = [...modules].flatMap(
    (path) => /^[^\0]*node_modules\/(@[^/]+\/)?[^/]+/.exec(path.replaceAll("\\", "/"))?.[0] ?? [],
  );
  const notices = [...new Set(folders)].map((folder) => {
    const { name, version, license } = JSON.parse(
      readFileSync(join(folder, "package.json"), "utf8"),
    );
    const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
    if (!file && !license) throw new Error(`${name} states no licence.`);
    const text = file ? readFileSync(join(folder, file), "utf8") : `Licence: ${license}`;
    return `${name} ${version}\n\n${text.trim()}\n`;
  });
  return [...new Set(notices)].sort().join(`\n${"-".repeat(72)}\n\n`);
}
