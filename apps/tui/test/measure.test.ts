import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Coach } from "@poker-dice/coach";
import { expect, test } from "vitest";
import commonest from "../../../packages/coach/examples/commonest.js";
import { call } from "./call.js";
import { openTerminal, PROGRAM, run, tempFolder } from "./terminal.js";

const coachFile = (path) =>
  fileURLToPath(new URL(`../../../packages/coach/${path}`, import.meta.url));
const coach = new Coach(readFileSync(coachFile("dist/table.bin")));
const HASTY = "({ points }) => ({ category: Object.keys(points)[0] })";

function folderWith(files) {
  const home = tempFolder();
  for (const [name, text] of Object.entries(files)) writeFileSync(join(home, name), text);
  return home;
}

// Only a real process loads a module as Node does.
test.each([
  ["a module among CommonJS", `export default ${HASTY}`, '{ "type": "commonjs" }'],
  [
    "CommonJS among modules",
    `require("node:os"); module.exports = ${HASTY}`,
    '{ "type": "module" }',
  ],
  [
    "a module with an import",
    `import "./package.json" with { type: "json" }; export const bot = ${HASTY}`,
    '{ "type": "module" }',
  ],
])("%s is measured", (_, bot, manifest) => {
  const home = folderWith({ "bot.js": bot, "package.json": manifest });
  const { status, stdout } = run(["measure", "bot.js", "--games", "2"], { home });
  expect([status, stdout]).toEqual([
    0,
    expect.stringMatching(/^Strength \d+\.\d ± \d+\.\d: Beginner\n/),
  ]);
});

test("--json is what the library gives", () => {
  const { stdout, stderr } = run([
    "measure",
    coachFile("examples/commonest.js"),
    "--games=5",
    "--json",
  ]);
  expect([JSON.parse(stdout), stderr]).toEqual([coach.measure(commonest, { games: 5 }), ""]);
});

test("a bot stands among the other players, above its three costliest mistakes", () => {
  const { stdout } = run(["measure", coachFile("examples/thrifty.js"), "--games", "30"]);
  const players = [...stdout.matchAll(/^(\S.*?) +(\d+\.\d) +[A-Z][a-z]+ *$/gm)];
  expect(players.map(([, name]) => name)).toEqual(
    expect.arrayContaining(["Perfect play", "thrifty.js"]),
  );
  const strengths = players.map(([, , strength]) => Number(strength));
  expect(strengths).toEqual(strengths.toSorted((a, b) => b - a));
  const mistakes = stdout
    .replace(/\s+/g, " ")
    .split(/Mistake \d, /)
    .slice(1);
  expect(mistakes).toEqual(
    Array(3).fill(expect.stringMatching(/^cost .* Round \d+, .* now (than|as) /)),
  );
});

test.each([
  ["module.exports = { name: 'Kit' }", /^bot.js exports no function\./],
  ["exports.a = exports.b = () => 0", /^bot.js exports several functions\./],
  ["\nnonsense()", /^Cannot load bot.js: nonsense is not defined \(line 2\)$/],
  [
    "module.exports = ({ dice }) => {\n  dice.length = 0;\n  return dice.best.hold;\n}",
    /^The bot failed in \{"dice":\[[1-6,]{9}\],"rollsLeft":2,"used":\[\],"singles":0\}: Cannot read .* \(line 3\)$/,
  ],
  ["module.exports = (", /^Cannot load bot.js: .*node --check bot.js/],
  ["module.exports = () => { throw null }", /^The bot failed in .*: null$/],
  [
    "module.exports = () => ({ category: 'chance' })",
    /^The bot chose \{"category":"chance"\} in .*"used":\["chance"\].*not an open category\.$/,
  ],
])("%j gives status 1 and one line", async (bot, message) => {
  const { status, stdout, stderr } = await call(["measure", "bot.js"], {
    home: folderWith({ "bot.js": bot }),
  });
  expect([status, stdout, stderr.trimEnd()]).toEqual([1, "", expect.stringMatching(message)]);
});

test.each([
  ["measure", 2, "takes one file"],
  ["measure bot.js --games 0", 2, "from 1 up"],
  ["measure bot.js", 1, "Cannot open bot.js: no such file"],
])("%s is refused", async (line, status, message) => {
  expect(await call(line.split(" "))).toMatchObject({
    status,
    stderr: expect.stringContaining(message),
  });
});

test("a long run shows its progress", async () => {
  const home = folderWith({ "bot.js": `module.exports = ${HASTY}` });
  const args = ["measure", "bot.js", "--games", "1000000"];
  await openTerminal([process.execPath, PROGRAM, ...args], { home }).see(/Game \d+ of 1000000/);
});
