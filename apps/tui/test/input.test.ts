import { setTimeout as sleep } from "node:timers/promises";
import { CATEGORIES, categoryLabel, PokerDice } from "@poker-dice/core";
import { beforeEach, expect, test } from "vitest";
import { LANDED } from "./screen.js";
import { click, KEYS, needsPosix, startGame } from "./terminal.js";

beforeEach(needsPosix);

const paste = (text) => `\x1b[200~${text}\x1b[201~`;

const belowFourOfAKind = (rows) =>
  `> ${categoryLabel(CATEGORIES[CATEGORIES.indexOf("four-of-a-kind") + rows])}`;

/** The screen once all that was typed has been dealt with. */
async function settled(game) {
  game.type(KEYS.f10);
  await game.see("Daily Game");
  game.type(KEYS.esc);
  await game.see("Daily Game", false);
  return game.text();
}

/** Finishes a game, and replays the first decision that its Review offers. */
async function startReplay() {
  const game = await startGame(["--seed", "vereko"]);
  game.type("r\r".repeat(PokerDice.NUM_ROUNDS));
  await game.see("Learn next");
  game.type(`\t\t\r${KEYS.down}\r${KEYS.down}\r`);
  await game.see("Replay: decision");
  return game;
}

test("a click that dismisses a menu does nothing else, and one on another menu opens that", async () => {
  const game = await startGame(["--seed", "walnut"]);
  game.type("r");
  await game.see(LANDED);
  const before = game.text();
  game.type(game.clickOn("File") + game.clickOn("Help"));
  await game.see("Rules");
  game.type(game.clickOn("Chance"));
  await game.see("Rules", false);
  expect(await settled(game)).toBe(before);
});

test("a doubled key or click makes one move, also when the control under it has changed", async () => {
  const game = await startGame();
  game.type(`rr11${game.clickOn("Roll ").repeat(2)}`);
  expect(await settled(game)).toMatch(/1 left[^]*1 HELD/);
  game.type(`${"\rr".repeat(PokerDice.NUM_ROUNDS - 1)}\r\r`);
  expect(await settled(game)).toContain("[ Review ]");
});

test("a held key makes one move, though its repeats start late", async () => {
  const game = await startGame();
  game.type("r");
  await sleep(250);
  game.type("r".repeat(20));
  expect(await settled(game)).toContain("2 left");
});

test("a key that is pressed again counts, once if it bounces", async () => {
  const game = await startGame();
  game.type("r");
  await game.see("2 left");
  await game.again("rr");
  expect(await settled(game)).toContain("1 left");
});

test("arrows repeat, and so does typing, but a doubled Enter does not take a suggested name", async () => {
  const game = await startGame(["--seed", "vereko"]);
  game.type(`r${KEYS.down.repeat(3)}`);
  await game.see(belowFourOfAKind(3));
  game.type(`${KEYS.f10}s\r\rbookkeeper`);
  await game.see("File: bookkeeper");
});

test("a paste plays nothing, however it is split", async () => {
  const game = await startGame(["--seed", "walnut"]);
  expect(game.emulator.modes.bracketedPasteMode).toBe(true);
  const pasted = paste(`Dear Harry, are you around tomorrow?\r${click(70, 4)}`);
  game.type("r");
  await game.see(LANDED);
  const before = game.text();
  game.type(pasted.slice(0, 12));
  await sleep(60);
  game.type(pasted.slice(12));
  expect(await settled(game)).toBe(before);
});

test("a paste goes whole into a prompt, and does not submit it", async () => {
  const game = await startGame();
  game.type(`${KEYS.f10}p\r${paste("x".repeat(200_000) + "end")}`);
  await game.see("xxend");
  game.type(`\x15${paste("hazel\nnut\n")}s\r`);
  await game.see("Seed hazel nuts");
});

test.each([
  ["Russian", "к12", "р", "т"],
  ["Arabic", "ق١٢", "ا", "ى"],
  ["AZERTY", "r&é", "h", "n"],
])("%s keys work by their place, and are text in a prompt", async (_, moves, hint, no) => {
  const game = await startGame();
  game.type(moves + hint);
  await game.see(/2 left[^]*1 HELD\W+2 HELD[^]*Take hint/);
  game.type(no);
  await game.see("Take hint", false);
  game.type(`\x0f${moves}`);
  await game.see(`File: ${moves}`);
});

test.each([
  ["N", "n"],
  ["Esc", KEYS.esc],
  ["Enter", "\r"],
])("%s declines the question before a hint, and makes no move", async (_, key) => {
  const game = await startGame();
  game.type("rh");
  await game.see("[ y Take hint ]");
  game.type(key);
  await game.see("Your game still counts.");
  expect(game.text()).toContain("Round 1 of");
});

test.each([
  ["the wheel", 60, ["\x1b", "[<65;12;13M"]],
  ["F3", 200, ["\x1b", "OR"]],
  ["F3, in three parts,", 200, ["\x1b", "O", "R"]],
  ["Shift+F3", 200, ["\x1bO", "2R"]],
  ["the keypad's Enter", 700, ["\x1b", "OM"]],
  ["a paste", 200, ["\x1b", paste("r1").slice(1)]],
  ["a sequence that is cut short", 60, ["\x1b[1", "2\x1b[I"]],
  ["the Linux console's F1", 60, ["\x1b[[", "A"]],
])("%s split by %d ms makes no move", async (_, gap, parts) => {
  const game = await startGame(["--seed", "walnut"]);
  game.type("r");
  await game.see(LANDED);
  const before = game.text();
  for (const part of parts) {
    game.type(part);
    await sleep(gap);
  }
  expect(await settled(game)).toBe(before);
});

test("Esc does not wait for a tail, and the key after it counts", async () => {
  const game = await startGame();
  game.type("?");
  await game.see("Apply the hint");
  game.type(KEYS.esc);
  await game.see("3 left");
  game.type("r");
  await game.see("2 left");
});

test("Ctrl+L redraws a screen that something else has written on", async () => {
  const game = await startGame(["--seed", "vereko"]);
  const before = game.text();
  game.emulator.write("\x1b[5;1HBroadcast message");
  await game.see("Broadcast message");
  game.type("\x0c");
  await game.see(before);
});

test("q closes a page, a replay or Train, and quits only from the table", async () => {
  const game = await startReplay();
  for (const shown of ["esc close", "[ Review ]"]) {
    expect(game.text()).not.toContain("q quit");
    await game.again("q");
    await game.see(shown);
  }
  await game.click("Game");
  await game.click("Train");
  await game.see("Train: puzzle 1");
  game.type("q");
  await game.see("[ Review ]");
  await game.again("q");
  expect(await game.exited).toMatchObject({ exitCode: 0 });
});

test("j and k move as the arrows do, and are text in a prompt", async () => {
  const game = await startGame(["--seed", "vereko"]);
  game.type("rjjjjk");
  await game.see(belowFourOfAKind(3));
  game.type(`${KEYS.f10}jjjk\rjk`);
  await game.see("Seed: jk");
});

test("a held key goes on stepping through a replay", async () => {
  const game = await startReplay();
  game.type("p".repeat(PokerDice.NUM_ROUNDS));
  await game.see("decision 1 of");
  game.type("n".repeat(6));
  await game.see("decision 7 of");
});
