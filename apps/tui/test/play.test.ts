import { CATEGORIES, categoryLabel, PokerDice } from "@poker-dice/core";
import { beforeEach, expect, test } from "vitest";
import { PAR, perfectOn } from "./rules.js";
import { click, KEYS, needsPosix, startGame } from "./terminal.js";

const ROUNDS = PokerDice.NUM_ROUNDS;

beforeEach(needsPosix);

test("a whole game by keys, then its review, History and another game", async () => {
  const game = await startGame(["--seed", "walnut"]);
  game.type("1");
  await game.see("Roll the dice first.");
  game.type("r");
  await game.see(/> Four of a Kind +\+40/);
  game.type(`1235 ${KEYS.up}${KEYS.left}`);
  await game.see(/> Fives/);
  expect(game.text()).toMatch(/1 HELD +2 HELD +3 HELD +4 +5 HELD/);
  game.type(`${KEYS.right}${KEYS.down}\r`);
  await game.see(`Scored ${PokerDice.FIVE_OF_A_KIND} in Five of a Kind.`);
  game.type("r\r".repeat(ROUNDS - 1));
  await game.see("You scored");

  game.type(`${KEYS.right}\r`);
  await game.see("Costliest decisions");
  game.type(KEYS.pageDown);
  await game.see(new RegExp(`Score \\d+ = par ${PAR}`));
  game.type(KEYS.pageDown);
  await game.see(`Perfect play scores ${perfectOn("walnut")}`);
  game.type(KEYS.esc);
  await game.see("esc close", false);
  game.type(`g${KEYS.pageDown}`);
  await game.see("Games played 1");
  await game.click("walnut");
  await game.see(/Five of a Kind +50/);
  game.type(`\x0e`);
  await game.see("New game. Undo brings back the game you left.");
  expect(game.stderr()).toBe("");
});

test.each([
  [80, 24],
  [250, 60],
])("a whole game by mouse at %d by %d", async (cols, rows) => {
  const game = await startGame(["--seed", "walnut"], { cols, rows });
  expect(game.lines()[(rows - 24) / 2].indexOf("File")).toBe((cols - 80) / 2 + 1);
  const roll = game.clickOn("Roll ");
  for (const [round, category] of CATEGORIES.entries()) {
    game.type(roll);
    await game.see("2 left");
    await game.click("●");
    await game.see("HELD");
    game.type(roll);
    await game.see("1 left");
    game.type(game.clickOn(`${categoryLabel(category)}  `));
    await game.see(round < ROUNDS - 1 ? `Round ${round + 2} of ${ROUNDS}` : "Game over");
    await game.see("HELD", false);
  }
  await game.click("File");
  await game.click("Quit");
  expect(await game.exited).toMatchObject({ exitCode: 0 });
});

test("the menus work by keyboard, over a page too, and Esc changes nothing", async () => {
  const game = await startGame(["--seed", "walnut"]);
  game.type("r");
  await game.see("2 left");
  const table = game.text();
  game.type(`\x1bf${KEYS.left}\r`);
  await game.see("Singles that total 63 or more");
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
  const game = await startGame(["--seed", "walnut"]);
  game.type("rhy");
  await game.see("Hint: Hold 4 4 4 4");
  expect(game.text().match(/↓ hold/g)).toHaveLength(4);
  game.type("ah");
  await game.see(/> Five of a Kind +\(hint\)/);
  game.type("a");
  await game.see(`Score ${PokerDice.FIVE_OF_A_KIND}`);
  await game.see("Practice: hint used");
});

test("a burst of keys and clicks loses none, and a right click does nothing", async () => {
  const game = await startGame(["--seed", "walnut"]);
  game.type(`r${click(5, 4)}2${click(29, 4)}${click(41, 4, 2)}5${game.clickOn("Roll ")}`);
  await game.see("1 left");
  await game.see(/1 HELD +2 HELD +3 HELD +4 +5 HELD/);
});

test("a sequence split across chunks is one key", async () => {
  const game = await startGame();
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

test("a big hand is named, and the bonus's row shows the pace", async () => {
  const game = await startGame(["--seed", "walnut"]);
  game.type("r");
  await game.see("Four of a Kind! Hold dice and roll again");
  game.type("1235r");
  await game.see("FIVE OF A KIND!  Choose a category.");
  await game.click("Fours");
  await game.see(/Bonus \S+ 20 of 63 +8 ahead/);
});
