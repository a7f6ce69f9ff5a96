import { CATEGORIES } from "@poker-dice/core";
import { expect, test } from "./game.js";
import { store, withSwitch } from "./storage.js";

/** How History counts each game of one of its lists. */
async function countsAs(game, list) {
  await game.menu("Game", "History");
  const table = game.dialog.getByRole("table", { name: list });
  await table.waitFor();
  const words = (await table.textContent()).match(/Ranked|Practice: [a-z ]+[a-z]/g);
  await game.press("Escape");
  return words;
}

/** Finishes a seed, and comes back to it with IndexedDB cut off. Resolves to the way to heal it. */
async function replayCutOff(game) {
  const { cut, heal } = await withSwitch(game.page);
  await game.visit("?seed=vereko");
  await game.rush();
  await cut();
  await game.page.reload();
  await expect(game.round).toContainText("Round 1 ");
  return heal;
}

for (const [when, comeBack] of Object.entries({
  "in the same tab": (page) => page.evaluate(() => dispatchEvent(new Event("focus"))),
  "after a reload": (page) => page.reload(),
})) {
  test(`a seed finished again while IndexedDB was cut off is practice ${when}`, async ({
    game,
    page,
  }) => {
    const heal = await replayCutOff(game);
    await game.play();
    const second = await game.state();
    await heal();
    await comeBack(page);
    await expect(page.getByText("Practice: played before")).toBeVisible();
    expect(await game.state()).toEqual(second);
    expect(await countsAs(game, "Recent games")).toEqual(["Practice: played before", "Ranked"]);
    expect(Object.keys(await store(page)).filter((key) => key.endsWith(".dice"))).toHaveLength(2);
  });
}

test("a seed begun again while cut off neither replaces its game nor is lost", async ({
  game,
  page,
}) => {
  const heal = await replayCutOff(game);
  await game.play(["chance"]);
  await heal();
  await page.reload();
  await expect(game.round).toContainText("Round 2 ");
  expect(await countsAs(game, "Unfinished")).toEqual(["Practice: played before"]);
  expect(await countsAs(game, "Recent games")).toEqual(["Ranked"]);
});

test("a hold in a tab that is cut off does not unfinish the game", async ({ game, page }) => {
  const { cut, heal } = await withSwitch(page);
  await game.visit();
  await game.play(CATEGORIES.slice(0, -1));
  await game.roll();
  const other = await game.newTab();
  await cut();
  await other.category(CATEGORIES.at(-1)).click();
  await expect(other.round).toHaveText("Game over");
  await game.die(1).click();
  await expect(game.die(1)).toHaveAttribute("aria-pressed", "true");
  await heal();
  await page.reload();
  await expect(game.round).toHaveText("Game over");
  expect(await countsAs(game, "Recent games")).toEqual(["Ranked"]);
});

test("Back Up says how many games it holds, and that it left out a damaged one", async ({
  game,
  page,
}) => {
  await game.visit();
  await game.play(["ones"]);
  await store(page, { "games/broken.dice": "12347" });
  await game.file("Back Up…", "download");
  await expect(game.status).toContainText("Backed up 1 game. Left out 1 damaged game. Handed");
});
