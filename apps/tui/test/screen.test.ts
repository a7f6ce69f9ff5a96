import { setTimeout as sleep } from "node:timers/promises";
import { categoryLabel, PokerDice, SINGLES } from "@poker-dice/core";
import { beforeEach, expect, test } from "vitest";
import { call } from "./call.js";
import { WHOLE_GAME } from "./rules.js";
import { cellsOf, LANDED, LEAST, rgbOf } from "./screen.js";
import {
  FRAME_END,
  KEYS,
  needsPosix,
  openTerminal,
  PROGRAM,
  startGame,
  tempFolder,
} from "./terminal.js";

beforeEach(needsPosix);

/** It opens 4 4 4 6 4, and the fifth 4 comes with the next roll. */
const FOURS = ["--seed", "vereko"];
const framesIn = ({ output }) => output.split(FRAME_END).length - 1;

test("a resize loses nothing, and a wide window has the rounds and a friend's race", async () => {
  const said = await call(FOURS, { input: ["name Ann", ...WHOLE_GAME, "share"].join("\n") });
  const game = await startGame([/^poker-dice "(.*)"$/m.exec(said.stdout)[1]], LEAST);
  await game.see(new RegExp(`Ones +sum of 1s[^]*Full House +${PokerDice.FULL_HOUSE} points`));
  game.type("r\r");
  await game.see(/Ann had 0: you lead by \d+/);
  game.type("r2\x13kept");
  await game.see("File: kept");
  game.resize(110, 30);
  await game.see(/Rounds[^]*File: kept/);
  game.type(KEYS.esc);
  await game.see(/ 1 4 4 4 4 6 Four of a Kind +\d+[^]*2 HELD[^]*Ann had 0/);
  expect(game.lines()[1]).toHaveLength(110);
});

test.each([
  [{}, 80, 24],
  [{ COLUMNS: "100", LINES: "30" }, 100, 30],
])("a terminal that gives no size, with %j, is taken for %d by %d", async (env, cols, rows) => {
  const command = ["sh", "-c", 'stty rows 0 cols 0; exec "$@"', "sh", process.execPath, PROGRAM];
  const game = openTerminal(command, { env, cols: 120, rows: 40 });
  await game.see("F10 menu");
  expect([game.lines()[1].length, game.lines().findLastIndex(Boolean)]).toEqual([cols, rows - 1]);
});

test("a held die lifts, a big hand is lit, and the bottom line has the keys that work", async () => {
  const game = await startGame(FOURS);
  const pips = () =>
    cellsOf(game)
      .filter(({ cell }) => cell.getChars() === "●")
      .sort((a, b) => a.x - b.x);
  expect(game.lines().at(-1)).toMatch(/^ r roll +q quit /);
  game.type("r");
  await game.see("Four of a Kind!");
  const colours = pips().map(({ cell }) => cell.getBgColor());
  // The six is the only one that is not lit.
  expect(colours.filter((colour) => colour !== colours[0])).toHaveLength(6);
  const [first] = pips();
  game.type("1");
  await game.see("1 HELD");
  expect(pips()[0].y).toBe(first.y - 1);
  game.type("r2r");
  await game.see("0 left");
  expect(game.lines().at(-1)).toMatch(/^ ↑↓ choose +enter score +h hint /);
});

test("Five of a Kind is an event, the total counts up, and at rest nothing is drawn", async () => {
  const game = await startGame(FOURS);
  game.type("r1235r");
  await game.see(/FIVE OF A KIND![^]*\*/);
  const totals = new Set();
  game.emulator.onWriteParsed(() => totals.add(/Score (\d+)/.exec(game.lines()[0])[1]));
  game.type("\r");
  await game.see(`Score ${PokerDice.FIVE_OF_A_KIND}`);
  expect([...totals].some((total) => total < PokerDice.FIVE_OF_A_KIND)).toBe(true);
  await sleep(100);
  const { output } = game;
  await sleep(200);
  expect(game.output).toBe(output);
});

test("the bonus shows its pace, and is an event", async () => {
  const home = tempFolder();
  const rounds = [4, 6].flatMap((face) => [`roll ${`${face}`.repeat(5)}`, SINGLES[face - 1]]);
  await call(["--own-dice"], { home, input: rounds.join("\n") });
  const game = await startGame([], { home });
  await game.see(/Bonus ━+─+ 50 of 63[^]*20 to spare/);
  game.type("55555");
  await game.see("+25");
  await game.click(categoryLabel("fives"));
  await game.see(new RegExp(`BONUS \\+${PokerDice.BONUS}[^]*\\*`));
});

test("a roll tumbles, but a terminal that is behind is sent only its first frame and its last", async () => {
  const framesOfRoll = async (answers) => {
    const game = await startGame(["--seed", "walnut"], { answers });
    await sleep(100);
    const before = framesIn(game);
    game.type("r");
    await game.see(LANDED);
    return framesIn(game) - before;
  };
  expect(await framesOfRoll(false)).toBe(2);
  // A busy machine skips frames too.
  await expect.poll(() => framesOfRoll(true), { timeout: 60_000 }).toBeGreaterThan(3);
});

test("the terminal's answer is not left for the shell by a quit in flight", async () => {
  const game = await startGame([], { answers: false });
  game.type("rq");
  await game.see("2 left");
  await sleep(100);
  expect(game.emulator.buffer.active.type).toBe("alternate");
  game.type("\x1b[0n");
  expect(await game.exited).toMatchObject({ exitCode: 0 });
  expect(game.output).not.toContain("[0n");
});

function luminance(colour) {
  const [r, g, b] = rgbOf(colour).map((value) =>
    value <= 10 ? value / 255 / 12.92 : ((value / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}

/** The letters that fall short of 4.5:1, in a terminal that is black on white or white on black. */
function faintText(game) {
  return cellsOf(game).flatMap(({ cell, x, y }) => {
    const contrasts = [0, 1].map((paper) => {
      const fg = cell.isFgDefault() ? 1 - paper : luminance(cell.getFgColor());
      const bg = cell.isBgDefault() ? paper : luminance(cell.getBgColor());
      return (Math.max(fg, bg) + 0.05) / (Math.min(fg, bg) + 0.05);
    });
    const isText = /[^ ─-▟]/.test(cell.getChars());
    return isText && Math.min(...contrasts) < 4.5 ? `${x} in ${game.lines()[y]}` : [];
  });
}

/** Goes through the table, a hint, the result and the pages, and stops to look at each. */
async function tour(options, look) {
  const game = await startGame(FOURS, { cols: 140, rows: 45, ...options });
  for (const [keys, shown] of [
    ["r1", "1 HELD"],
    ["hy", "Hint: "],
    ["\rr".repeat(PokerDice.NUM_ROUNDS - 1) + "\r", "Game over"],
    ["v", "On the table"],
    [`${KEYS.f10}${KEYS.right}b`, "With rolls left"],
    [`\r${KEYS.f10}`, "Daily Game"],
  ]) {
    game.type(keys);
    await game.see(shown);
    look(game);
  }
}

test("text keeps 4.5:1 on white and on black", () =>
  tour({}, (game) => expect(faintText(game)).toEqual([])));

test("the Linux console is sent only what its fonts have", () =>
  tour({ env: { TERM: "linux" } }, ({ output }) =>
    expect(output.match(/[^\0-~─│┌┐└┘█░↑↓·…“”]/g)).toBeNull(),
  ));

test("with NO_COLOR and the C locale, every screen is ASCII without colour", () =>
  tour({ env: { NO_COLOR: "1", LANG: "C" } }, ({ output }) =>
    expect(output).not.toMatch(/[\u0080-\uffff]|[[;][34]8;5;|\[[349][0-7]m|\?\?/),
  ));
