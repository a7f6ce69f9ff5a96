// @ts-check
// A lint rule of our own, because the published ones pass over type imports or Svelte's files.
import { existsSync, readFileSync } from "node:fs";
import { dirname, relative, resolve } from "node:path";
import ts from "typescript";

/** By a file's text, so that an editor never sees a stale answer. @type {Map<string, string[]>} */
const specifiers = new Map();

/**
 * The files of its own package that a file imports, in any way.
 * @param {string} file
 * @param {string} [text]
 * @returns {string[]}
 */
function importsOf(file, text = readFileSync(file, "utf8")) {
  if (!specifiers.has(text)) {
    // Svelte's markup is no TypeScript, but it may hold an import().
    const code = file.endsWith(".svelte")
      ? (text.match(/<script[^]*?<\/script>|import\(".*?"\)/g) ?? []).join(";")
      : text;
    specifiers.set(
      text,
      ts.preProcessFile(code).importedFiles.map(({ fileName }) => fileName),
    );
  }
  return (specifiers.get(text) ?? []).flatMap((specifier) => {
    const name = specifier.replace(/^\$lib/, () => file.replace(/(.*[\\/]src[\\/]).*/, "$1lib"));
    if (name === specifier && !name.startsWith(".")) return [];
    const path = resolve(dirname(file), name);
    return (
      [path.replace(/(\.js)?$/, ".ts"), path, resolve(path, "index.ts")].find(
        (each) => /\.(ts|js|svelte)$/.test(each) && existsSync(each),
      ) ?? []
    );
  });
}

/** @type {import("eslint").Rule.RuleModule} */
export const noCircles = {
  create: ({ filename, sourceCode, report }) => ({
    Program() {
      /** The shortest way to each file reached. */
      const ways = new Map(importsOf(filename, sourceCode.text).map((file) => [file, [file]]));
      // A component may draw itself, and needs to import itself for that.
      ways.delete(filename);
      for (const [file, way] of ways) {
        if (file === filename) {
          const names = [filename, ...way].map((each) => relative(dirname(filename), each));
          return report({
            loc: { line: 1, column: 0 },
            message: `Import circle: ${names.join(" > ")}`,
          });
        }
        for (const next of importsOf(file)) if (!ways.has(next)) ways.set(next, [...way, next]);
      }
    },
  }),
};
