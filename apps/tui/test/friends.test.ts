import { expect, test } from "vitest";
import { call } from "./call.js";
import { KEYS, needsPosix, run, startGame, tempFolder } from "./terminal.js";
import { WHOLE_GAME } from "./rules.js";

const play = async (args, lines, home) =>
  (await call(args, { home, input: lines.join("\n") })).stdout;

/** What a friend's Share ends with, as a shell would pass it on. */
async function linkFrom(...lines) {
  const said = await play(["--seed", "walnut"], [...lines, ...WHOLE_GAME, "share"]);
  return /^poker-dice "(.*)"$/m.exec(said)[1];
}

test("a link opens from the command line and in plain mode, and review lists the friends", async () => {
  const home = tempFolder();
  const [ana, unnamed] = [await linkFrom("name Ana", "roll"), await linkFrom()];
  expect(await play([`https://example.test/${ana}`], [], home)).toMatch(
    /Ana scored \d+\. Can you beat/,
  );
  const said = await play(
    [],
    [`open <${unnamed}>`, ...WHOLE_GAME, "review", "3", "1", "name Bo"],
    home,
  );
  expect(said).toMatch(/Your friend scored \d+[^]*Choices cost[^]*Renamed to Bo\./);

  const { friends, par } = JSON.parse((await call(["review", "--json"], { home })).stdout);
  expect(friends).toHaveLength(2);
  expect([friends[0].lost <= friends[1].lost, friends[1].name]).toEqual([true, "Bo"]);
  for (const { score, luck, lost } of friends) expect(par + luck - lost).toBeCloseTo(score, 6);
});

test("an address with no link in it holds no game", async () => {
  const { status, stderr } = await call(["https://example.test/dice/"]);
  expect([status, stderr]).toEqual([1, expect.stringContaining("it holds no game")]);
});

test("a Devanagari name keeps the leaderboard's columns", async () => {
  const home = tempFolder();
  await play([await linkFrom("name श्रीनिवास")], WHOLE_GAME, home);
  // A terminal gives a cell to all but the signs that go above or below a letter.
  const cells = (await call(["review"], { home })).stdout.replace(/\p{Mn}/gu, "");
  const rows = cells.match(/^(Player|श\S+|You) {2}.*/gm);
  expect(rows.map((row) => row.length)).toEqual(Array(3).fill(rows[0].length));
});

test("--seed takes a link's text for a seed", async () => {
  expect(await play(["--seed", "?daily"], [])).toContain("Seed: ?daily");
});

test("a past day is chosen by its date in plain mode", async () => {
  const said = await play([], ["history", "day 2026-13-45", "day 2024-02-29", "1"]);
  expect(said).toMatch(
    /type day\sand its date[^]*Give a date[^]*Playing the daily game of 2024-02-29/i,
  );
});

test("a past day is chosen by the arrows on the full screen", async (context) => {
  needsPosix(context);
  const game = await startGame();
  game.type("g");
  await game.see("Mo   Tu");
  const day = Number(
    /\n.{3} +\d+ +(\d+)/.exec(game.text().split("Mo   Tu")[1].replace(/\n.*/, ""))[1],
  );
  game.type(`${KEYS.right}${KEYS.down}\r`);
  await game.see(new RegExp(`Daily Game[^]*20\\d\\d-\\d\\d-${`${day}`.padStart(2, "0")}`));
  await game.again("\r");
  await game.see("Playing the daily game of");
});

test("Share's lines can be selected whole, with nothing invisible, and Copy offers them to the clipboard", async (context) => {
  needsPosix(context);
  const home = tempFolder();
  const input = [...WHOLE_GAME, "share"].join("\n");
  const [link] = /^.*\?seed=walnut#.*/m.exec(run(["--seed", "walnut"], { home, input }).stdout);
  const game = await startGame([], { home });
  await game.click("[ Share ]");
  await game.see(link.slice(0, 20));
  const { buffer, modes } = game.emulator;
  const selected = game
    .lines()
    .map((line, y) => (buffer.active.getLine(y).isWrapped ? line : `\n${line}`))
    .join("");
  expect(selected.split("\n")).toContain(link);
  expect([/\p{Cf}/u.test(selected), modes.mouseTrackingMode]).toEqual([false, "none"]);

  game.type("\r");
  await game.see("Offered to the clipboard");
  const copied = Buffer.from(/\]52;c;([\w+/=]+)/.exec(game.output)[1], "base64").toString();
  expect(copied.split("\n")).toEqual([
    expect.stringMatching(/^Poker Dice/),
    expect.any(String),
    expect.stringMatching(/❌|✕/),
    link,
  ]);
  game.type(KEYS.esc);
  await game.see("[ Copy ]", false);
  expect(game.emulator.modes.mouseTrackingMode).toBe("vt200");
});
