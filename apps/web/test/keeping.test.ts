import { readFileSync } from "node:fs";
import { CATEGORIES } from "@poker-dice/core";
import { expect, gameOn, test } from "./game.js";

/** Puts texts into the app's storage, and returns all that it then holds. */
function store(page, texts = {}) {
  return page.evaluate(async (entries) => {
    const done = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const table = (await done(indexedDB.open("poker-dice")))
      .transaction("texts", "readwrite")
      .objectStore("texts");
    for (const [key, text] of entries) table.put(text, key);
    const [keys, values] = await Promise.all([done(table.getAllKeys()), done(table.getAll())]);
    return Object.fromEntries(keys.map((key, index) => [key, values[index]]));
  }, Object.entries(texts));
}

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

test("a move survives a tab that closes before storage has taken it", async ({
  game,
  page,
  context,
}) => {
  await game.visit();
  await game.roll();
  await store(page);
  await page.evaluate(() => (IDBObjectStore.prototype.get = () => ({})));
  await game.die(3).click();
  await expect(game.die(3)).toContainText("Held");
  const before = await game.state();
  await page.close();
  const next = gameOn(await context.newPage(), game.url);
  await next.visit();
  expect(await next.state()).toEqual(before);
});

test("with Web Storage blocked, every move is still kept", async ({ game, page }) => {
  await page.addInitScript(() => {
    for (const place of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, place, {
        get() {
          throw new DOMException("Access is denied", "SecurityError");
        },
      });
  });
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
  await game.visit("?seed=walnut");
  await game.play(["fours"]);
  await page.reload();
  await expect(game.total).toHaveText("16");
  await game.menu("File", "New Game");
  await expect(game.total).toHaveText("0");
  await page.reload();
  await expect(game.total).toHaveText("0");

  await game.menu("Game", "History");
  await game.dialog.getByRole("button", { name: /Score 0/ }).click();
  await game.button("Resume").click();
  await expect(game.dialog).toBeHidden();
  expect(await game.state()).toEqual(own);
});

test("Save As downloads a record that Open reads; a bad file changes nothing", async ({
  game,
  page,
}) => {
  await game.visit("?seed=walnut");
  await game.roll();
  await game.die(1).click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    game.menu("File", "Save As…"),
  ]);
  const text = readFileSync(await download.path(), "utf8");
  expect([download.suggestedFilename(), text]).toEqual([
    "poker-dice-walnut.dice",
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
  context,
}) => {
  await game.visit();
  await game.play(CATEGORIES.slice(0, 11));
  const stale = gameOn(await context.newPage(), game.url);
  await stale.visit();
  await game.play(CATEGORIES.slice(11));
  await stale.page.keyboard.press("r");
  await expect(stale.round).toHaveText("Game over");
  expect(await stale.state()).toEqual(await game.state());
  await stale.button("History").click();
  await expect(stale.dialog).toContainText("1 Games played");
});

test("each tab reloads to its own game", async ({ game, context }) => {
  await game.visit();
  await game.roll();
  const own = await game.state();
  const other = gameOn(await context.newPage(), game.url);
  await other.visit("?seed=other");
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

for (const [trouble, sabotage] of Object.entries({
  blocked: () =>
    (IDBFactory.prototype.open = () => {
      throw new DOMException("Access is denied", "SecurityError");
    }),
  silent: () => (IDBFactory.prototype.open = () => ({})),
  full: () =>
    (IDBObjectStore.prototype.put = function () {
      this.transaction.abort();
    }),
})) {
  test(`with storage ${trouble} the game is playable, and says so once`, async ({ game, page }) => {
    await page.addInitScript(sabotage);
    await game.visit();
    await expect(game.status).toContainText("not being saved");
    await game.play(["ones", "twos"]);
    await expect(game.round).toHaveText("Round 3 of 13");
    await expect(game.status).not.toContainText("not being saved");
  });
}
