import { readFileSync } from "node:fs";
import { CATEGORIES } from "@poker-dice/core";
import { typed } from "../../tui/test/rules.js";
import { expect, test } from "./game.js";
import { blockWebStorage, store } from "./storage.js";

test("reloading twice brings back the last action", async ({ game, page }) => {
  await game.visit();
  await game.play(["chance"]);
  await game.roll();
  await game.die(3).click();
  await expect(game.die(3)).toContainText("Held");
  const before = await game.state();
  await page.reload();
  await page.reload();
  expect(await game.state()).toEqual(before);
});

test("a move survives a tab that closes before storage has taken it", async ({ game, page }) => {
  await game.visit();
  await game.roll();
  await store(page);
  await page.evaluate(() => (IDBObjectStore.prototype.get = () => ({})));
  await game.die(3).click();
  await expect(game.die(3)).toContainText("Held");
  const before = await game.state();
  await page.close();
  const next = await game.newTab();
  expect(await next.state()).toEqual(before);
});

test("with Web Storage blocked, every move is still kept", async ({ game, page }) => {
  await page.addInitScript(blockWebStorage);
  await game.visit();
  await game.play(["chance"]);
  const before = await game.state();
  await page.reload();
  expect(await game.state()).toEqual(before);
});

test("a seed's page resumes its game, harms no other, and lets go after New Game", async ({
  game,
  page,
}) => {
  await game.visit();
  await game.roll();
  const own = await game.state();
  await game.visit("?seed=vereko");
  await game.play(["fours"]);
  await page.reload();
  await expect(game.total).toHaveText("16");
  await game.menu("File", "New Game");
  await expect(game.total).toHaveText("0");
  await page.reload();
  await expect(game.total).toHaveText("0");

  await game.pastGame(/Score 0/);
  await game.button("Resume").click();
  await expect(game.dialog).toBeHidden();
  expect(await game.state()).toEqual(own);
});

test("Save As downloads a record that Open reads; a bad file changes nothing", async ({ game }) => {
  await game.visit("?seed=vereko");
  await game.roll();
  await game.die(1).click();
  const download = await game.file("Save As…", "download");
  const text = readFileSync(await download.path(), "utf8");
  expect([download.suggestedFilename(), text]).toEqual([
    "poker-dice-vereko.dice",
    expect.stringContaining("1. [4] 4 4 6 4"),
  ]);
  const saved = await game.state();

  await game.menu("File", "New Game");
  await game.open(Buffer.from(`\ufeff${text}`, "utf16le"));
  expect(await game.state()).toEqual(saved);
  await game.open(text.padEnd(5_000_000), "<b>.dice");
  await expect(game.status).toContainText("Cannot open <b>.dice: line 1: the file is over 64 KiB");
  expect(await game.state()).toEqual(saved);
});

test("a stale tab never rolls a game back, and a game finished in two tabs is kept once", async ({
  game,
}) => {
  await game.visit();
  await game.play(CATEGORIES.slice(0, 11));
  const stale = await game.newTab();
  await game.play(CATEGORIES.slice(11));
  await stale.page.keyboard.press("r");
  await expect(stale.round).toHaveText("Game over");
  expect(await stale.state()).toEqual(await game.state());
  await stale.menu("Game", "History");
  await expect(stale.dialog).toContainText("1 Games played");
});

test("each tab reloads to its own game", async ({ game }) => {
  await game.visit();
  await game.roll();
  const own = await game.state();
  const other = await game.newTab("?seed=other");
  await other.play(["chance"]);
  await game.page.reload();
  expect(await game.state()).toEqual(own);
});

test("a damaged game is set aside with a notice", async ({ game, page }) => {
  await game.visit();
  await game.roll();
  await store(page, {
    [Object.keys(await store(page)).find((key) => key.startsWith("games/"))]: { not: "text" },
  });
  await page.reload();
  await expect(game.status).toContainText("set aside");
  expect(Object.entries(await store(page))).toContainEqual([
    expect.stringMatching(/^damaged\//),
    { not: "text" },
  ]);
});

test("the file input is in the document, once", async ({ game, page }) => {
  await game.visit();
  await game.open(typed("11666 = sixes"));
  await game.open(typed("11666 = ones"));
  await expect(page.locator("input[type=file]")).toHaveCount(1);
});

test("a journal entry that release 0.1.0 left is stored, unless the game has moved on", async ({
  game,
  page,
}) => {
  await game.visit("?seed=vereko");
  await game.roll();
  const [key, over] = Object.entries(await store(page)).find(([name]) => name.endsWith(".dice"));
  const leave = (round) =>
    page.evaluate((entry) => localStorage.setItem("poker-dice", JSON.stringify(entry)), {
      id: key.slice(6, -5),
      seed: "vereko",
      text: typed(`seed: vereko\n${round}`),
      over,
    });
  for (const round of ["4 4 4 6 4 = fours", "4 4 4 6 4 = sixes"]) {
    await leave(round);
    await page.reload();
    await expect(game.total).toHaveText("16");
    expect(await page.evaluate(() => localStorage.length)).toBe(0);
  }
});

test.describe("in a browser that prompts for lasting storage", () => {
  test.use({ userAgent: "Mozilla/5.0 (X11; Linux x86_64; rv:153.0) Gecko/20100101 Firefox/153.0" });

  test("it is asked for after a finished game, and a line that says why", async ({
    game,
    page,
  }) => {
    await game.visit();
    await page.evaluate(() => {
      navigator.permissions.query = async () => ({ state: "prompt" });
      navigator.storage.persist = async () => (window.askedOver ??= document.body.innerText);
    });
    await game.rush();
    await expect
      .poll(() => page.evaluate(() => window.askedOver))
      .toContain("never erases your games");
  });
});
