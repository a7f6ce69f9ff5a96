import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { ESLint } from "eslint";

const eslint = new ESLint();

async function isRefused(folder, code) {
  const filePath = `${folder.replace(/^\w+\/\w+/, "$&/src")}/example.ts`;
  const [{ messages }] = await eslint.lintText(code, { filePath });
  return messages.some(({ ruleId }) => ruleId?.startsWith("no-restricted"));
}

for (const [folder, code, refused] of [
  ["packages/core", 'import "./seed.js";', false],
  ["packages/core", 'import "@poker-dice/coach";', true],
  ["packages/core", 'import "../../coach/src/index.js";', true],
  ["packages/core", 'import "node:fs";', true],
  ["packages/core", 'import("node:fs");', true],
  ["packages/core", "process.exit();", true],
  ["packages/coach", 'import "@poker-dice/core";', false],
  ["packages/coach", 'import "@poker-dice/controller";', true],
  ["packages/coach", 'fetch("table.bin");', true],
  ["packages/controller", 'import "@poker-dice/coach";', false],
  ["packages/controller", 'import("./review/review-page.js");', true],
  ["packages/controller/shell", 'import("./coach-api.js");', false],
  ["packages/controller/shell", 'import { Teacher } from "./coach-api.js";', true],
  ["packages/controller/shell", 'import type { Teacher } from "./coach-api.js";', false],
  ["packages/controller/play", 'import "../model/state.js";', false],
  ["packages/controller/play", 'import "../review/replay.js";', true],
  ["packages/controller/play", 'import "../index.js";', true],
  ["packages/controller/train", 'import "../files/open.js";', true],
  ["packages/controller/store", 'import type { State } from "../model/state.js";', true],
  ["packages/controller/unlisted", 'import "../base/game.js";', true],
  ["packages/controller", 'import("../../coach/src/index.js");', true],
  ["packages/core", "new URLSearchParams();", false],
  ["apps/tui", 'import "@poker-dice/controller/reports";', false],
  ["packages/controller", 'import "../../../apps/tui/src/main.js";', true],
  ["packages/controller", "globalThis.document.close();", true],
  ["packages/controller", "localStorage.clear();", true],
  ["apps/web", 'import "@poker-dice/controller";', false],
  ["apps/web", 'import "@poker-dice/coach/table.bin?url";', false],
  ["apps/web", 'import "@poker-dice/coach";', true],
  ["apps/web", 'import "@poker-dice/core";', true],
  ["apps/web", 'import "node:fs";', true],
  ["apps/tui", 'import "@poker-dice/web";', true],
]) {
  test(`lint ${refused ? "refuses" : "allows"} ${code} in ${folder}`, async () => {
    assert.equal(await isRefused(folder, code), refused);
  });
}

test("the controller has at most three loose files", () => {
  const names = readdirSync(new URL("../../packages/controller/src", import.meta.url));
  assert.ok(names.filter((name) => name.endsWith(".ts")).length <= 3, names.join(" "));
});

const script = (code) => `<script lang="ts">${code}</script><p>It's here</p>`;

for (const [name, circular, files] of [
  [
    "two ways to one file",
    false,
    {
      "a.ts": 'import "./b.js"; import "./c.js";',
      "b.ts": 'import "./c.js";',
      "c.ts": '// import "./a.js";',
    },
  ],
  ["a component that draws itself", false, { "A.svelte": script('import A from "./A.svelte";') }],
  [
    "a circle of three",
    true,
    { "a.ts": 'import "./b.js";', "b.ts": 'export * from "./c.js";', "c.ts": 'import("./a.js");' },
  ],
  [
    "a circle of types",
    true,
    { "a.ts": 'import type { B } from "./b.js";', "b.ts": 'export type B = import("./a.js").A;' },
  ],
  [
    "a circle through components",
    true,
    {
      "A.svelte": script('import type { B } from "$lib/b.svelte";'),
      "lib/b.svelte.ts": 'import "./C.svelte";',
      "lib/C.svelte": '{#await import("../A.svelte")}…{/await}',
    },
  ],
]) {
  test(`lint ${circular ? "refuses" : "allows"} ${name}`, async (t) => {
    const cwd = realpathSync(mkdtempSync(join(tmpdir(), "poker-dice-")));
    t.after(() => rmSync(cwd, { recursive: true }));
    for (const [file, code] of Object.entries(files)) {
      mkdirSync(dirname(join(cwd, "src", file)), { recursive: true });
      writeFileSync(join(cwd, "src", file), code);
    }
    const overrideConfigFile = fileURLToPath(new URL("../../eslint.config.js", import.meta.url));
    const results = await new ESLint({ cwd, overrideConfigFile }).lintFiles("src");
    assert.deepEqual(
      results.map(({ messages }) => messages.some(({ ruleId }) => ruleId === "local/no-circles")),
      Object.keys(files).map(() => circular),
    );
  });
}
