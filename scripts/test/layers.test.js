import assert from "node:assert/strict";
import { test } from "node:test";
import { ESLint } from "eslint";

const eslint = new ESLint();

async function isRefused(folder, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath: `${folder}/src/example.ts` });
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
  ["packages/controller", 'import("@poker-dice/coach");', false],
  ["packages/controller", 'import("./review/page.js");', false],
  ["packages/controller", 'import("../review/page.js");', false],
  ["packages/controller", 'import("../../coach/src/index.js");', true],
  ["packages/core", "new TextDecoder();", false],
  ["apps/tui", 'import "@poker-dice/controller/reports";', false],
  ["packages/controller", 'import "../../../apps/tui/src/main.js";', true],
  ["packages/controller", "globalThis.document.close();", true],
  ["packages/controller", "localStorage.clear();", true],
  ["apps/web", 'import "@poker-dice/controller";', false],
  ["apps/web", 'import "@poker-dice/core";', true],
  ["apps/web", 'import "node:fs";', true],
  ["apps/tui", 'import "@poker-dice/web";', true],
]) {
  test(`lint ${refused ? "refuses" : "allows"} ${code} in ${folder}`, async () => {
    assert.equal(await isRefused(folder, code), refused);
  });
}
