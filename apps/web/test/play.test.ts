import { CATEGORIES, PokerDice } from "@poker-dice/core";
import { PAR } from "../../tui/test/rules.js";
import { expect, test, VERDICT } from "./game.js";

test("a whole game by mouse, its review, History and another game", async ({ game, page }) => {
  await game.visit("?seed=vereko");
  await expect(game.die(2)).toHaveAccessibleName("Die 2: blank");
  await game.die(2).click({ force: true });
  await expect(game.status).toHaveText("Roll the dice first.");

  await game.roll();
  await expect(game.category("four-of-a-kind")).toContainText(`+${PokerDice.FOUR_OF_A_KIND}`);
  await game.die(4).click();
  await expect(game.die(4)).toHaveAttribute("aria-pressed", "true");
  await expect(game.die(4)).toContainText("Held");
  await game.roll(1);
  await expect(game.die(4)).toHaveAccessibleName("Die 4: 6");
  await game.category("sixes").click();
  await expect(game.total).toHaveText("6");
  await game.play(CATEGORIES.filter((id) => id !== "sixes"));
  await expect(game.round).toHaveText("Game over");
  await expect(page.getByRole("main")).toContainText(VERDICT);
  await expect(page.getByRole("main")).not.toContainText("A new best!");

  await game.button("Review").click();
  await expect(game.dialog).toContainText(`${Math.round(PAR)} Perfect play`);
  await expect(
    game.dialog.getByRole("img", { name: `It ended at ${await game.total.textContent()}` }),
  ).toBeVisible();
  await game.button("Close").click();
  await game.menu("Game", "History");
  await game.dialog.getByRole("table", { name: "Top ten" }).getByRole("row").last().click();
  await expect(game.dialog.getByRole("row", { name: "Sixes 6" })).toBeVisible();
  await game.button("Close").click();
  await game.button("New Game").dblclick();
  await expect(game.rollButton).toContainText("3 left");
});

test("an empty seed is refused with its cause", async ({ game }) => {
  await game.visit();
  await game.menu("File", "Play a Seed…");
  await game.button("Play").click();
  await expect(game.dialog).toContainText("a seed is 1 to 64 characters");
});

test("New Game acts at once and can be undone, and Quit has a way back", async ({ game }) => {
  await game.visit();
  await game.roll();
  const left = await game.state();
  await game.menu("File", "New Game");
  await expect(game.status).toContainText("Undo brings back the game you left.");
  await game.button("Undo").click();
  await game.menu("File", "Quit");
  await game.button("Back to the game").click();
  expect(await game.state()).toEqual(left);
});

test.describe("the coach's table", () => {
  test.use({ serviceWorkers: "block" });

  test("is fetched only for a hint, and the game goes on if it cannot be", async ({
    game,
    page,
  }) => {
    let fetches = 0;
    await page.route("**/*.bin", (route) =>
      ++fetches === 1 ? route.fulfill({ body: "<html>" }) : route.continue(),
    );
    await game.visit("?seed=vereko");
    await game.roll();
    expect(fetches).toBe(0);
    await game.hint();
    await expect(game.status).toContainText("could not be loaded");
    await game.hint();
    await expect(game.status).toContainText("Hint: Hold 4 4 4 4");
    await game.button("Apply hint").click();
    await expect(game.category("five-of-a-kind")).toContainText(`+${PokerDice.FIVE_OF_A_KIND}`);
  });
});

test("a seed stays text, and its link deals the same dice", async ({ game, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.visit();
  await game.menu("File", "Play a Seed…");
  await page.getByLabel("Seed", { exact: true }).fill("<b>{bold}&#🎲\x1b");
  await page.keyboard.press("Enter");
  await game.roll();
  const dealt = await game.state();
  await page.getByRole("button", { name: "Seed <b>{bold}&#🎲\\x1b" }).click();
  await expect(game.status).toContainText("Link copied");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await game.menu("File", "Daily Game");
  await expect(game.status).toContainText("today's game");
  await page.goto(link);
  expect(await game.state()).toEqual(dealt);
});

test("the app also runs as index.html", async ({ game }) => {
  await game.visit("index.html?seed=vereko");
  await game.roll();
  await expect(game.die(4)).toHaveAccessibleName("Die 4: 6");
});
