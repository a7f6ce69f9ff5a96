import { CATEGORIES, categoryLabel } from "@poker-dice/core";
import { beforeEach, expect, test } from "vitest";
import { KEYS, needsPosix, run, startGame, tempFolder } from "./terminal.js";

beforeEach(needsPosix);

/** The screen at the end of a game in which every first roll was scored. */
async function afterGame(options = {}, args = ["--seed", "walnut"]) {
  const home = tempFolder();
  const input = CATEGORIES.map((category) => `roll\n${categoryLabel(category)}\n`).join("");
  run(args, { home, input });
  const game = await startGame([], { home, ...options });
  await game.see("your choices");
  return game;
}

async function choose(game, menu, item) {
  await game.click(menu);
  await game.click(` ${item}  `);
}

test("the story leads to the worst move, which is tried again, answered and left", async () => {
  const game = await afterGame();
  expect(game.text().match(/\[ [\w ]+ \]/g)).toEqual(["[ New Game ]", "[ Review ]", "[ Share ]"]);
  game.type(`${KEYS.right}\r`);
  await game.click("[ Retry worst move ]");
  await game.see("Find the best move");
  game.type("s");
  await game.see(/Answer: [^]*t try again/);
});

test("a decision in Review goes on the table, and Esc finds the review as it was left", async () => {
  const game = await afterGame();
  await game.click("[ Review ]");
  await game.see(/Costliest decisions[^]*✕ Blunder.*\n.* {4}[A-Z]\w+ /);
  game.type(KEYS.pageDown.repeat(9));
  await game.see("↓ more", false);
  const review = game.text();
  game.type("\r");
  await game.see("Replay: decision");
  const step = Number(/decision (\d+)/.exec(game.text())[1]);
  game.type(KEYS.right);
  await game.see(`Replay: decision ${step + 1} of`);
  game.type(KEYS.esc);
  await game.see(review);
});

test("a large window shows all of a review at once", async () => {
  const game = await afterGame({ cols: 160, rows: 50 });
  await game.click("[ Review ]");
  await game.see(/Costliest decisions[^]*\[ Close \]/);
  expect(game.text()).toContain("Every decision");
  expect(game.text()).not.toContain("↓ more");
});

test("a sitting of Train ends in a tally, and the game is as it was left", async () => {
  const game = await startGame();
  game.type("r2");
  await game.see("2 HELD");
  const table = game.lines().slice(0, 17);
  await choose(game, "Game", "Train");
  await game.see("Train: puzzle 1 of 10");
  game.type("sn".repeat(10));
  await game.see("You solved 0 of 10");
  await game.click("Back to game");
  await game.see("2 HELD");
  expect(game.lines().slice(0, 17)).toEqual(table);
});

test("Tutor is a checked item, and its verdict is whole at 80 by 24", async () => {
  const game = await startGame(["--seed", "walnut"]);
  await game.click("Options");
  await game.click("[ ] Tutor");
  await game.see("Tutor is on.");
  game.type(`r${game.clickOn("Ones")}${game.clickOn("Options")}`);
  await game.see(/\[x\] Tutor[^]*Scored 0 in Ones[^]*✕ Blunder/);
  expect(game.text()).not.toContain("…");
});

test("in ASCII, grades, shared marks and the calendar keep their meaning", async () => {
  const game = await afterGame({ env: { LANG: "C", NO_COLOR: "1" }, rows: 60 }, ["--daily"]);
  await game.see("Daily streak: 1 day.");
  await choose(game, "Game", "Review");
  await game.see("x Blunder");
  await choose(game, "Game", "History");
  await game.see(/\[[ \d]\do\]/);
  await choose(game, "Game", "Share");
  await game.see("o best, ~ slip, ^ error, x blunder");
  expect(game.output).not.toMatch(/[\u0080-\uffff]|[[;][34]8;5;|\?\?/);
});
