import { expect, test } from "./game.js";
import { blockWebStorage, store, withSwitch } from "./storage.js";

/** Resolves to the way to heal it. */
async function cutOffInRoundTwo(game) {
  const { cut, heal } = await withSwitch(game.page);
  await game.visit();
  await game.play(["ones"]);
  await cut();
  return heal;
}

const focus = (page) => page.evaluate(() => dispatchEvent(new Event("focus")));
const waiting = (page) => page.evaluate(() => localStorage.length);
const games = async (page) =>
  Object.entries(await store(page)).flatMap(([key, text]) => (key.endsWith(".dice") ? text : []));
const isGuarded = (page) =>
  page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));

test("a connection that is closed without a word is made again", async ({ game, page }) => {
  await page.addInitScript(blockWebStorage);
  await game.visit();
  await game.play(["ones"]);
  await page.evaluate(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...args) {
      IDBDatabase.prototype.transaction = transaction;
      this.close();
      return this.transaction(...args);
    };
  });
  await game.roll();
  await expect(game.status).not.toContainText("not being saved");
  const before = await game.state();
  await page.reload();
  expect(await game.state()).toEqual(before);
});

test("it lets another tab erase the database, and stores its game again", async ({
  game,
  page,
}) => {
  await game.visit();
  await game.play(["ones"]);
  const outcome = await page.evaluate(
    () =>
      new Promise((resolve) => {
        const request = indexedDB.deleteDatabase("poker-dice");
        request.onsuccess = request.onblocked = ({ type }) => resolve(type);
      }),
  );
  expect(outcome).toBe("success");
  await game.play(["twos"]);
  expect(await games(page)).toEqual([expect.stringMatching(/ones[^]*twos/)]);
});

test("while IndexedDB is cut off, each game outlives a reload, and is stored once it heals", async ({
  game,
  page,
}) => {
  const heal = await cutOffInRoundTwo(game);
  await game.play(["twos"]);
  await game.menu("File", "New Game");
  await expect(game.round).toContainText("Round 1 ");
  await game.play(["chance"]);
  const before = await game.state();
  await page.reload();
  expect(await game.state()).toEqual(before);
  await expect(game.status).not.toContainText("Refresh");

  await heal();
  await focus(page);
  await expect.poll(() => waiting(page)).toBe(0);
  expect((await games(page)).map((text) => text.match(/(?<== )\S+/g).join()).sort()).toEqual([
    "chance",
    "ones,twos",
  ]);
});

for (const [further, here, there] of [
  ["the other tab", ["twos"], ["threes", "fours"]],
  ["the tab that was cut off", ["twos", "fives"], ["threes"]],
]) {
  test(`when two tabs part ways and ${further} is further on, neither's moves are lost`, async ({
    game,
    page,
  }) => {
    const heal = await cutOffInRoundTwo(game);
    const other = await game.newTab();
    await other.play(there);
    await game.play(here);
    await heal();
    await page.reload();
    await expect(game.round).toContainText("Round 4 ");
    const texts = await games(page);
    for (const moves of [here, there])
      expect(texts).toContainEqual(expect.stringMatching(moves.join("[^]*")));
  });
}

test("a game deleted in one tab is not brought back by one that was cut off", async ({
  game,
  page,
}) => {
  const heal = await cutOffInRoundTwo(game);
  const other = await game.newTab("?seed=other");
  await other.pastGame(/Score \d/);
  await other.button("Delete…").click();
  await other.dialog.getByRole("button", { name: /^Delete( it| game)?$/ }).click();
  await expect.poll(() => games(other.page)).toEqual([]);
  await game.roll();
  await heal();
  await focus(page);
  await expect(game.status).toContainText("deleted");
  expect(await games(page)).toEqual([]);
});

test("a slow open is waited for, and the last game goes on", async ({ game, page }) => {
  await game.visit();
  await game.play(["ones"]);
  const before = await game.state();
  await page.addInitScript(() => {
    const { open } = IDBFactory.prototype;
    const allowed = new Promise((resolve) => (window.allowOpen = resolve));
    IDBFactory.prototype.open = function (...args) {
      const request = {};
      allowed.then(() => {
        open.apply(this, args).onsuccess = ({ target }) => {
          request.result = target.result;
          request.onsuccess();
        };
      });
      return request;
    };
  });
  await page.clock.install();
  await page.reload();
  await expect(page.getByText("Waiting for the browser")).toBeVisible();
  await page.clock.runFor(10_000);
  await expect(game.total).toBeHidden();
  await page.evaluate(() => window.allowOpen());
  expect(await game.state()).toEqual(before);
  await expect(page.getByText("Waiting for the browser")).toBeHidden();
});

test("when nothing will take a move, it says so and guards the tab, each time, until it heals", async ({
  game,
  page,
}) => {
  await page.addInitScript(blockWebStorage);
  const { cut, heal } = await withSwitch(page);
  await game.visit();
  for (const category of ["ones", "twos"]) {
    await cut();
    await game.play([category]);
    await expect(game.status).toContainText(
      "not being saved (the browser's storage is not working)",
    );
    expect(await isGuarded(page)).toBe(true);
    await heal();
    await focus(page);
    await expect(game.status).not.toContainText("not being saved");
    expect(await isGuarded(page)).toBe(false);
  }
  await page.reload();
  await expect(game.round).toContainText("Round 3 ");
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
  test(`with IndexedDB ${trouble} from the start, play outlives a reload`, async ({
    game,
    page,
  }) => {
    await page.addInitScript(sabotage);
    await game.visit();
    await game.play(["ones", "twos"]);
    expect(await isGuarded(page)).toBe(false);
    await page.reload();
    await expect(game.round).toContainText("Round 3 ");
  });

  test(`with all storage ${trouble} the game is playable, and says so`, async ({ game, page }) => {
    await page.addInitScript(sabotage);
    await page.addInitScript(blockWebStorage);
    await game.visit();
    await expect(game.status).toContainText("not being saved (the browser");
    await game.play(["ones", "twos"]);
    await expect(game.round).toContainText("Round 3 ");
    await expect(game.status).toContainText("not being saved");
  });
}
