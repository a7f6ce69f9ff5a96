import { spawn } from "node:child_process";
import { once } from "node:events";
import { text as textOf } from "node:stream/consumers";
import { existsSync, readdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Coach } from "@poker-dice/coach";
import { PokerDice, ruleset, seededDice } from "@poker-dice/core";
import { expect, test } from "vitest";
import { loadSolution } from "../src/host/built-files.js";
import { call } from "./call.js";
import { homeWith, playedOnce } from "./data-folder.js";
import { environment, needsPosix, openTerminal, PROGRAM, run, tempFolder } from "./terminal.js";
import { WHOLE_GAME } from "./rules.js";

const historyOf = async (home) => JSON.parse((await call(["history", "--json"], { home })).stdout);

/** A home with a finished game on walnut, and then an unfinished one on hazel. */
const played = playedOnce(`seed walnut\n${WHOLE_GAME.join("\n")}\nseed hazel\nroll\nchance\n`);

test("history lists the games, oldest first, and changes nothing", async () => {
  const empty = tempFolder();
  expect(await historyOf(empty)).toMatchObject({ strength: null, streak: 0, games: [] });
  expect(existsSync(join(empty, "data"))).toBe(false);

  const home = played();
  const date = expect.stringMatching(/^\d{4}-\d\d-\d\d$/);
  expect(await historyOf(home)).toMatchObject({
    strength: expect.any(Number),
    games: [
      { seed: "walnut", date, finished: true, ranked: true },
      { seed: "hazel", date, score: expect.any(Number), finished: false, ranked: false },
    ],
  });
  expect((await call(["history"], { home })).stdout).toMatch(/walnut[^]*hazel|hazel[^]*walnut/);
});

test("history --json escapes what would steer a terminal, and keeps the seed", () => {
  const [home, seed] = [tempFolder(), "é🎲\u009b31m\u202e\x7fz"];
  run(["--seed", seed], { home, input: "roll\n" });
  const { stdout } = run(["history", "--json"], { home });
  expect(stdout).toContain('"é🎲\\u009b31m\\u202e\\u007fz"');
  expect(JSON.parse(stdout).games[0].seed).toBe(seed);
});

test("export into a pipe that nobody reads is no success", async () => {
  const child = spawn(process.execPath, [PROGRAM, "export", "-"], { env: environment(played()) });
  child.stdout.destroy();
  expect(await Promise.all([once(child, "exit"), textOf(child.stderr)])).toEqual([[1, null], ""]);
});

test("review with no file takes the last finished game, and gives perfect play's score", async () => {
  const home = played();
  const { score, perfect } = JSON.parse((await call(["review", "--json"], { home })).stdout);
  expect(score).toBe((await historyOf(home)).games[0].score);
  const game = new PokerDice(seededDice("walnut"));
  new Coach(await loadSolution()).play(game);
  expect(perfect).toBe(game.getScore());
});

test("a backup carries every game over, by file or by pipe, and a second import adds none", async () => {
  const [from, byFile, byPipe] = [played(), tempFolder(), tempFolder()];
  const file = join(from, "backup.json");
  expect(run(["export", file], { home: from })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("2 games"),
    stderr: "",
  });
  const { stdout: input } = run(["export", "-"], { home: from });
  expect(input).toBe(readFileSync(file, "utf8"));

  expect(run(["import", file], { home: byFile }).stdout).toContain("2 new games");
  expect(run(["import", file], { home: byFile }).stdout).toMatch(/(0|no) new games/i);
  expect(run(["import", "-"], { home: byPipe, input })).toMatchObject({ status: 0, stderr: "" });
  for (const home of [byFile, byPipe]) expect(await historyOf(home)).toEqual(await historyOf(from));
});

test("export renews my own backup, also after an Undo and a deletion", async () => {
  const home = played();
  const file = join(home, "backup.json");
  await call(["export", file], { home });
  await call([], { home, input: "undo\nones\nroll" });
  const { stdout } = await call([], { home, input: "history\n1" });
  const number = /(\d+)\. Delete/.exec(stdout)[1];
  for (const input of ["", `history\n1\n${number}\n2`]) {
    await call([], { home, input });
    expect(await call(["export", file], { home })).toMatchObject({ status: 0, stderr: "" });
  }
  expect((await historyOf(home)).games).toHaveLength(1);
});

test("export does not take another device's later scoring for one that was undone here", async () => {
  const [there, here] = [played(), tempFolder()];
  const file = join(there, "backup.json");
  const exportFrom = (home) => call(["export", file], { home });
  await call([], { home: there, input: "roll" });
  await exportFrom(there);
  await call(["import", file], { home: here });
  await call([], { home: there, input: "ones" });
  await exportFrom(there);
  await call(["--seed", "hazel"], { home: here, input: "hold 1" });
  expect((await exportFrom(here)).stderr).toContain("1 game that is not stored here");
});

test.each([
  ["is no backup", async () => "last week's", "it is not a Poker Dice backup"],
  [
    "has other games",
    async () => (await call(["export", "-"], { home: played() })).stdout,
    "it holds 2 games that are not stored here",
  ],
])("export replaces a file that %s only by force", async (_, textOf, cause) => {
  const [home, text] = [tempFolder(), await textOf()];
  const file = join(home, "backup.json");
  writeFileSync(file, text);
  await call([], { home, input: "roll" });
  const { status, stderr } = await call(["export", file], { home });
  expect([status, readFileSync(file, "utf8")]).toEqual([1, text]);
  expect(stderr).toMatch(new RegExp(`${cause}.* import .* --force `));
  await call(["export", file, "--force"], { home });
  expect(readFileSync(file, "utf8")).toBe((await call(["export", "-"], { home })).stdout);
});

test.each([
  ["cut short", (file, text) => writeFileSync(file, text.slice(0, -40)), "cut short"],
  ["a game", (file) => writeFileSync(file, "11666 = sixes"), "not a Poker Dice backup"],
  ["huge", (file) => truncateSync(file, 2 ** 32), "too large"],
])("import refuses a file that is %s, and stores nothing", async (_, spoil, cause) => {
  const from = played();
  const file = join(from, "backup.json");
  await call(["export", file], { home: from });
  spoil(file, readFileSync(file, "utf8"));
  const home = tempFolder();
  expect(await call(["import", file], { home })).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining(cause),
  });
  expect(existsSync(join(home, "data"))).toBe(false);
});

test("a long import shows progress in a terminal, and clears it", async (context) => {
  needsPosix(context);
  const one = tempFolder();
  await call(["--seed", "walnut"], { home: one, input: "roll\n" });
  const text = readFileSync(
    join(one, "data/games", readdirSync(join(one, "data/games"))[0]),
    "utf8",
  );
  // Just over one batch.
  const copy = (_, index) => [`games/${index}.dice`, text.replace(/^(seed|id): /gm, `$&${index}`)];
  const from = homeWith(Object.fromEntries(Array.from({ length: 260 }, copy)));
  const file = join(from, "backup.json");
  await call(["export", file], { home: from });
  const terminal = openTerminal([process.execPath, PROGRAM, "import", file]);
  await terminal.exited;
  expect(terminal.output).toContain("Restoring");
  expect(terminal.text().trim()).toMatch(/^Restored .*260 new games.*$/);
});

// Under other rules than the assignment's, its games rightly stay shut.
test.skipIf(ruleset())("what release 0.1.0 stored opens whole", async () => {
  const fixture = new URL("../../../packages/controller/test/format-1.json", import.meta.url);
  const home = homeWith(JSON.parse(readFileSync(fixture, "utf8")));
  expect((await historyOf(home)).games).toMatchObject([
    { seed: "walnut", date: "2026-12-25", score: 44, finished: true, ranked: true },
    { seed: "hazel", score: 19, finished: false },
  ]);
  expect((await call([], { home })).stdout).toMatch(/hazel[^]*Round 2 /);
});
