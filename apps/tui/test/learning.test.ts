import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { PLAYBOOK } from "@poker-dice/coach";
import { CATEGORIES, categoryLabel } from "@poker-dice/core";
import { beforeEach, expect, test } from "vitest";
import { call } from "./call.js";
import { WHOLE_GAME } from "./rules.js";
import { LEAST } from "./screen.js";
import { KEYS, needsPosix, startGame, tempFolder } from "./terminal.js";

beforeEach(needsPosix);

/** The screen at the end of a game in which every first roll was scored. */
async function afterGame(options = {}, args = ["--seed", "vereko"]) {
  const home = tempFolder();
  const input = CATEGORIES.map((category) => `roll\n${categoryLabel(category)}\n`).join("");
  await call(args, { home, input });
  const game = await startGame([], { home, ...options });
  await game.see("Learn next");
  return game;
}

async function choose(game, menu, item) {
  await game.click(menu);
  await game.click(` ${item}  `);
}

/** What the screen says, however it is wrapped. */
const wordsOn = (game) => game.text().replace(/[\s│]+/g, " ");

test.each([LEAST, { cols: 80, rows: 24 }, { cols: 110, rows: 30 }])(
  "at %j no key or click of habit leaves the result, and Undo is on offer",
  async (size) => {
    const game = await startGame(["--seed", "vereko"], size);
    const roll = game.clickOn("3 left") + game.clickOn("Roll ");
    const categories = CATEGORIES.map((id) => game.clickOn(` ${categoryLabel(id)} `)).join("");
    game.type("r\r".repeat(CATEGORIES.length));
    await game.see(/Learn next[^]*daily game/);
    game.type(` ${KEYS.left}\r ${KEYS.down}\r${roll}${categories}${KEYS.f10}`);
    await game.see("Daily Game");
    game.type(KEYS.esc);
    await game.see(/\[ Review \] \[ Share \] \[ New Game \][^]*\[ u Undo: /);
    await game.click("Undo: ");
    await game.see(`Round ${CATEGORIES.length} of`);
  },
);

test("the result's lines open their pages, in view and open, by Tab or by a click", async () => {
  const game = await afterGame(LEAST);
  game.type("\t\t\r");
  await game.see(/─ Review ─.*\n│ Round by round[^]*▸ 1 /);
  await game.again("\r");
  await game.see(/▾ 1 .*\n│ +Roll 1 /);
  game.type(KEYS.esc);
  await game.see("Learn next");
  const lesson = PLAYBOOK.find(({ title }) => wordsOn(game).includes(title.slice(0, 20)));
  await game.click("Learn next");
  await game.see("[ Train ]");
  expect(wordsOn(game)).toContain(lesson.text);
});

test("the worst move is tried again and answered, with its rule and its figures", async () => {
  const game = await afterGame();
  game.type("v");
  await game.click("[ Retry worst move ]");
  await game.see("Find the best move");
  game.type("s");
  await game.see(/Answer: [^]*t try again.* b rule/);
  const rule = PLAYBOOK.find(({ title }) => game.text().includes(title));
  await game.click(rule.title);
  await game.see(rule.text.slice(0, 30));
  game.type(`${KEYS.esc}\x0cf`);
  await game.see("─ Figures ─");
  game.type(KEYS.esc);
  await game.click("Done");
  await game.see("─ Review ─");
  await game.click(rule.title);
  await game.see(rule.text.slice(0, 30));
});

test("a decision in Review goes on the table, and Esc finds the review as it was left", async () => {
  const game = await afterGame();
  game.type(`\t\t\r${KEYS.down}\r${KEYS.down}`);
  await game.see("▾ 2 ");
  const review = game.text();
  game.type("\r");
  await game.see("Replay: decision 2 of");
  game.type(KEYS.right);
  await game.see("Replay: decision 3 of");
  game.type("f");
  await game.see("─ Figures ─");
  game.type(KEYS.esc);
  await game.see("Replay: decision 3 of");
  game.type(KEYS.esc);
  await game.see(review);
});

test("a wide Review shows the chosen decision's dice and card beside the list", async () => {
  const game = await afterGame({ cols: 110, rows: 30 });
  const beside = () =>
    game
      .lines()
      .map((line) => line.slice(67))
      .join("\n");
  game.type("\t\t\r");
  for (const round of [1, 2]) {
    await game.see(`On the table in round ${round}`);
    const faces = new RegExp(`▸ ${round} +((?:\\d ){5})`).exec(game.text())[1].split(" ");
    expect(beside().match(/●/g)).toHaveLength(faces.reduce((sum, face) => sum + Number(face), 0));
    expect(beside().match(/\+\d+/g)).toHaveLength(CATEGORIES.length + 1 - round);
    game.type(KEYS.down);
  }
});

test("Train ends in a recap, and the game is as it was left", async () => {
  const game = await startGame(["--seed", "walnut"]);
  game.type("r2");
  await game.see("2 HELD");
  const table = game.lines().slice(0, 17);
  await choose(game, "Game", "Train");
  await game.see("Train: puzzle 1 of 10");
  game.type("sn".repeat(10));
  await game.see(/0 of 10/);
  game.type(KEYS.esc);
  await game.see("2 HELD");
  expect(game.lines().slice(0, 17)).toEqual(table);
});

test("Tutor is a checked item, and stops a blunder until the player goes on", async () => {
  const game = await startGame(["--seed", "vereko"]);
  await game.click("Options");
  await game.click("[ ] Tutor");
  await game.see("Tutor is on");
  // Any page that needs the coach waits for it.
  game.type("b");
  await game.see("With rolls left");
  await game.click("[ Close ]");
  await game.see("Threes");
  game.type(`r${game.clickOn("Ones")}`);
  await game.see(/Round 1 [^]*blunder[^]*Think again/);
  game.type(`n${game.clickOn("Options")}`);
  await game.see(/\[x\] Tutor[^]*✕ Blunder/);
});

test("in the smallest window every reason is whole, and the cursor stays in sight", async () => {
  const game = await afterGame(LEAST);
  const { decisions } = JSON.parse((await call(["review", "--json"], { home: game.home })).stdout);
  game.type(`\t\t\r${KEYS.down}${KEYS.up}\r${KEYS.down}\r`);
  for (const [step, { reason = "" }] of decisions.entries()) {
    await game.see(`decision ${step + 1} of`);
    expect(wordsOn(game)).toContain(reason.replace(/\s/g, " "));
    game.type(KEYS.right);
  }

  // A warning about storage comes on top of a hint.
  const home = tempFolder();
  writeFileSync(join(home, "data"), "a file, not a folder");
  const hinted = await startGame(["--seed", "vereko"], { ...LEAST, home });
  hinted.type("rhy");
  await hinted.see(/Hint: [^]*Figures[^]*not being saved/);
  hinted.type(KEYS.down.repeat(CATEGORIES.length - 1 - CATEGORIES.indexOf("four-of-a-kind")));
  await hinted.see(`> ${categoryLabel(CATEGORIES.at(-1))}`);
});

test("a rule of the Playbook opens to its dice and closes, and can be trained", async () => {
  const game = await startGame();
  const { title, text } = PLAYBOOK[1];
  game.type("b");
  await game.click(title);
  await game.see(text.slice(0, 30));
  expect(game.text()).toContain("●");
  game.type("\r");
  await game.see(text.slice(0, 30), false);
  game.type(KEYS.pageDown.repeat(3));
  await game.click(PLAYBOOK.at(-1).title);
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
  await game.see("Streak: 1 day.");
  await choose(game, "Game", "Review");
  await game.see(/x blunder/);
  await choose(game, "Game", "History");
  await game.see(/\[[ \d]\do\]/);
  await choose(game, "Game", "Share");
  await game.see(new RegExp(`^[o~^x]{${CATEGORIES.length}}$`, "m"));
  expect(game.output).not.toMatch(/[\u0080-\uffff]|[[;][34]8;5;|\?\?/);
});
