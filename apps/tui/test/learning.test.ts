import { PLAYBOOK } from "@poker-dice/coach";
import { CATEGORIES, categoryLabel } from "@poker-dice/core";
import { beforeEach, expect, test } from "vitest";
import { call } from "./call.js";
import { WHOLE_GAME } from "./rules.js";
import { KEYS, needsPosix, startGame, tempFolder } from "./terminal.js";

beforeEach(needsPosix);

/** The screen at the end of a game in which every first roll was scored. */
async function afterGame(options = {}, args = ["--seed", "vereko"]) {
  const home = tempFolder();
  const input = CATEGORIES.map((category) => `roll\n${categoryLabel(category)}\n`).join("");
  await call(args, { home, input });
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
  expect(game.text()).toContain("[ Review ] [ Share ] [ New Game ]");
  // An Enter of habit chooses nothing.
  game.type(`\r ${KEYS.right}\r`);
  await game.click("[ Retry worst move ]");
  await game.see("Find the best move");
  game.type("s");
  await game.see(/Answer: [^]*t try again/);
  game.type("f");
  await game.see(/██( +\d){5}[^]*█+ [^]*Later rounds/);
  game.type(KEYS.esc);
  await game.click("Done");
  await game.see("Costliest decisions");
});

test("a decision in Review goes on the table, and Esc finds the review as it was left", async () => {
  const game = await afterGame();
  await game.click("[ Review ]");
  await game.see(/Costliest decisions[^]*✕ Blunder.*\n.* {4}Rule: /);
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

test("a wide Review shows the chosen decision's dice and card beside the list", async () => {
  const game = await afterGame({ cols: 110, rows: 30 });
  const beside = () =>
    game
      .lines()
      .map((line) => line.slice(70))
      .join("\n");
  const chosen = (row) => [...game.text().matchAll(/^│ +(\d+) +1 +((?:\d ){5})/gm)][row];
  await game.click("[ Review ]");
  await game.see("On the table");
  for (const row of [0, 1]) {
    const [, round, faces] = chosen(row);
    const pips = faces.split(" ").reduce((sum, face) => sum + Number(face), 0);
    const shown = () => [beside().match(/●/g).length, beside().match(/\+\d+/g).length];
    await expect.poll(shown).toEqual([pips, CATEGORIES.length + 1 - round]);
    game.type(KEYS.down);
  }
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

test("Tutor is a checked item, and stops a blunder until the player goes on", async () => {
  const game = await startGame(["--seed", "vereko"]);
  await game.click("Options");
  await game.click("[ ] Tutor");
  await game.see("Tutor is on.");
  // Any page that needs the coach waits for it.
  game.type("b");
  await game.see("With rolls left");
  await game.click("[ Close ]");
  await game.see("Threes");
  game.type(`r${game.clickOn("Ones")}`);
  await game.see(/Round 1 [^]*would be a blunder[^]*Think again/);
  game.type(`n${game.clickOn("Options")}`);
  await game.see(/\[x\] Tutor[^]*Scored 0 in Ones[^]*✕ Blunder/);
});

test("at 80 by 24 no reason is cut off, in a replay or in Train", async () => {
  const game = await afterGame();
  const expectWhole = async (title) => {
    await game.see(title);
    expect(game.text()).toMatch(/(Figures|only move left)[^]*F10 menu/);
    expect(game.text()).not.toContain("…");
  };
  game.type("v");
  await game.click("✕ Blunder");
  await game.see("Replay: decision");
  game.type(KEYS.left.repeat(CATEGORIES.length));
  for (let step = 1; step <= CATEGORIES.length; step++, game.type(KEYS.right))
    await expectWhole(`decision ${step} of`);

  game.type("b");
  await game.click("Build on three alike   ");
  await game.click("[ Train ]");
  for (let number = 1; number <= 10; number++, game.type("n")) {
    await game.see(`puzzle ${number} of`);
    game.type("s");
    await expectWhole("Answer: ");
  }
});

test("each of the Playbook's lists fits 80 by 24, and a row opens and closes", async () => {
  const game = await afterGame();
  const seeList = async (list) => {
    for (const { when, title } of PLAYBOOK) if (when === list) await game.see(title);
  };
  game.type("b");
  await game.see(/Strength [^]*Learn next/);
  await seeList("rolling");
  const { text } = PLAYBOOK[1];
  await game.see(text.slice(0, 30), false);
  game.type(`${KEYS.down}\r`);
  await game.see(text.slice(0, 30));
  // A second Enter so soon would be taken for a doubled one.
  await game.click(PLAYBOOK[1].title);
  await game.see("[ Train ]", false);
  game.type(KEYS.down.repeat(PLAYBOOK.length - 2));
  await game.see(PLAYBOOK.at(-1).title);
  await seeList("scoring");
  game.type("\r");
  await game.see("[ Train ]");
  game.type(`${KEYS.down}\r`);
  await game.see(`${PLAYBOOK.at(-1).title}: puzzle 1 of 10`);
});

test("playbook prints the card, and what each rule costs this player", async () => {
  const home = tempFolder();
  const json = async () => JSON.parse((await call(["playbook", "--json"], { home })).stdout);
  expect(await json()).toEqual({
    next: null,
    rules: PLAYBOOK.map(({ id, title, text }) => ({ id, title, text, lost: 0 })),
  });
  await call(["--seed", "vereko"], { home, input: WHOLE_GAME.join("\n") });
  const { next, rules } = await json();
  const { decisions } = JSON.parse((await call(["review", "--json"], { home })).stdout);
  for (const { id, lost } of rules)
    expect(lost).toBeCloseTo(
      decisions.reduce((sum, each) => sum + (each.rule === id ? each.lost : 0), 0),
      1,
    );
  const [costliest] = rules.toSorted((a, b) => b.lost - a.lost);
  expect(next).toBe(costliest.id);
  const printed = (await call(["playbook"], { home })).stdout.replace(/\s+/g, " ");
  expect(printed).toContain(`Learn next: ${costliest.title}`);
  for (const { text } of PLAYBOOK) expect(printed).toContain(text);
});

test("in ASCII, grades, shared marks and the calendar keep their meaning", async () => {
  const game = await afterGame({ env: { LANG: "C", NO_COLOR: "1" }, rows: 60 }, ["--daily"]);
  await game.see("Daily streak: 1 day.");
  await choose(game, "Game", "Review");
  await game.see(/x Blunder[^]*Rule: "/);
  await choose(game, "Game", "History");
  await game.see(/\[[ \d]\do\]/);
  await choose(game, "Game", "Share");
  await game.see(/o best,\s+~\s+slip,\s+\^ error,\s+x blunder/);
  expect(game.output).not.toMatch(/[\u0080-\uffff]|[[;][34]8;5;|\?\?/);
});
