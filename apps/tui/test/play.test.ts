import { CATEGORIES, categoryLabel, PokerDice, SINGLES } from "@poker-dice/core";
import { beforeEach, expect, test } from "vitest";
import { LANDED, LEAST } from "./screen.js";
import { click, KEYS, needsPosix, startGame } from "./terminal.js";

const ROUNDS = PokerDice.NUM_ROUNDS;

beforeEach(needsPosix);

test("a whole game by keys, then its review, History and another game", async () => {
  const game = await startGame(["--seed", "vereko"]);
  game.type("1");
  await game.see("Roll the dice first.");
  game.type("r");
  await game.see(/> Four of a Kind +40 points +\+40/);
  game.type(`1235 ${KEYS.left}`);
  await game.see(new RegExp(`> (${SINGLES.map(categoryLabel).join("|")}) `));
  expect(game.text()).toMatch(/1 HELD\W+2 HELD\W+3 HELD\W+4\W+5 HELD/);
  game.type("\r");
  await game.see(/Scored \d+ in \w+s\./);
  game.type("r\r".repeat(ROUNDS - 1));
  await game.see("Learn next");

  game.type("\t\r");
  await game.see("─ Review ─");
  game.type(KEYS.esc);
  await game.see("esc close", false);
  game.type(`g${KEYS.pageDown}`);
  await game.see("Games played 1");
  await game.click("vereko");
  await game.see(/Five of a Kind +\d+/);
  game.type(`\x0e`);
  await game.see("New game. Undo brings back the game you left.");
  expect(game.stderr()).toBe("");
});

test.each([
  [LEAST.cols, LEAST.rows],
  [250, 60],
])("a whole game by mouse at %d by %d", async (cols, rows) => {
  const game = await startGame(["--seed", "vereko"], { cols, rows });
  const roll = game.clickOn("3 left");
  for (const [round, category] of CATEGORIES.entries()) {
    game.type(roll);
    await game.see("2 left");
    await game.click(LEAST.cols === cols ? "●" : "█");
    await game.see("HELD");
    game.type(roll);
    await game.see("1 left");
    game.type(game.clickOn(` ${categoryLabel(category)} `));
    await game.see(round < ROUNDS - 1 ? `Round ${round + 2} of ${ROUNDS}` : "Game over");
    await game.see("HELD", false);
  }
  await game.click("File");
  await game.click("Quit");
  expect(await game.exited).toMatchObject({ exitCode: 0 });
});

test("the menus work by keyboard, over a page too, and Esc changes nothing", async () => {
  const game = await startGame(["--seed", "vereko"]);
  game.type("r");
  await game.see(LANDED);
  const table = game.text();
  game.type(`\x1bf${KEYS.left}\r`);
  await game.see("─ Rules ─");
  game.type(`${KEYS.f10}r`);
  await game.see("Daily Game");
  game.type(KEYS.esc + KEYS.esc);
  await game.see(table);
  game.type(`${KEYS.f10}p\r\r`);
  await game.see("a seed is 1 to 64 characters");
  game.type("Hazel nux\x7ft\r");
  await game.see("Seed hazel nut");
});

test("a hint is shown on the table and applied with one key", async () => {
  const game = await startGame(["--seed", "vereko"]);
  game.type("rhy");
  await game.see("Hint: Hold 4 4 4 4");
  expect(game.text()).toMatch(/1 hold\W+2 hold\W+3 hold\W+4\W+5 hold/);
  game.type("ah");
  await game.see(/> Five of a Kind +\(hint\)/);
  game.type("a");
  await game.see(`Score ${PokerDice.FIVE_OF_A_KIND}`);
  await game.see("Practice: hint used");
});

test("a burst of keys and clicks loses none, and a right click does nothing", async () => {
  const game = await startGame(["--seed", "vereko"]);
  game.type(`r${click(5, 4)}2${click(29, 4)}${click(41, 4, 2)}5${game.clickOn("Roll ")}`);
  await game.see("1 left");
  await game.see(/1 HELD\W+2 HELD\W+3 HELD\W+4\W+5 HELD/);
});

test("a sequence split across chunks is one key", async () => {
  const game = await startGame([], { answers: false });
  game.type("r\x1b[2");
  await game.see("2 left");
  game.type("1~");
  await game.see("Daily Game");
  expect(game.text()).not.toContain("HELD");
});

test.each(["\r", "\n", "\r\n"])("%j is one Enter", async (enter) => {
  const game = await startGame();
  // A second Enter would choose New Game.
  game.type(`r${enter}`.repeat(ROUNDS) + "?");
  await game.see("Apply the hint");
  expect(game.lines()[0]).toContain("Game over");
});
