import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseRecord } from "@poker-dice/core";
import { expect, test } from "vitest";
import { call } from "./call.js";
import { run, tempFolder } from "./terminal.js";

// This package depends on core and the coach and holds the command, so every example can run here.
const HERE = fileURLToPath(new URL("..", import.meta.url));
const ROOT = join(HERE, "../..");
const docs = readdirSync(join(ROOT, "docs")).filter((name) => name.endsWith(".md"));
const pages = [
  "README.md",
  "CONTRIBUTING.md",
  "CHANGELOG.md",
  "packages/core/README.md",
  "packages/coach/README.md",
  ...docs.map((name) => `docs/${name}`),
].map((name) => [name, readFileSync(join(ROOT, name), "utf8")]);

function examples(language) {
  const found = pages.flatMap(([name, text]) =>
    [...text.matchAll(new RegExp(`\`\`\`${language}\n([^]*?)\`\`\``, "g"))].map(([, code]) => [
      name,
      code,
    ]),
  );
  if (found.length === 0) throw new Error(`The docs have no ${language} example.`);
  return found;
}

test.each(examples("js"))("code in %s prints what its comments say", (_, code) => {
  const expected = [...code.matchAll(/console\.log\(.*\); \/\/ (.*)/g)]
    .map(([, printed]) => `${printed}\n`)
    .join("");
  const { stdout, stderr } = spawnSync(process.execPath, ["--input-type=module"], {
    input: code,
    cwd: HERE,
    encoding: "utf8",
    env: { NO_COLOR: "1" },
  });
  expect([stdout, stderr]).toEqual([expected, ""]);
});

test.each(examples("console"))("a command in %s prints what is shown", async (_, code) => {
  const [, input = "", args, shown] =
    /^\$ (?:printf '(.*)' \| )?poker-dice (.*)\n([^]*?)(?:\.\.\.\n)?$/.exec(code);
  const { stdout } = await call(args.split(" "), { input: input.replaceAll("\\n", "\n") });
  expect(stdout.slice(0, shown.length)).toBe(shown);
});

test("the README's bot can be measured", async () => {
  const home = tempFolder();
  writeFileSync(join(home, "bot.js"), /```js\n([^]*?)```/.exec(pages[0][1])[1]);
  const { stdout } = run(["measure", join(home, "bot.js"), "--games=5", "--json"]);
  expect(JSON.parse(stdout).games).toBe(5);
});

test.each(examples("dice"))("a record in %s is legal", (_, text) => {
  expect(parseRecord(text)).toMatchObject({ ok: true });
});

test.each(pages)("the links in %s lead somewhere", (name, text) => {
  const links = [...text.matchAll(/(?:\]\(|src=")(?!https?:|#)([^)"#]+)/g)].map(([, path]) => path);
  expect(links.filter((path) => !existsSync(join(ROOT, dirname(name), path)))).toEqual([]);
});
