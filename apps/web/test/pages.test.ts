import { expect, test } from "./game.js";

const title = (game) => game.dialog.getByRole("heading", { level: 2 });

test("the browser's Back closes a page, and Forward reopens it", async ({ game, page }) => {
  await game.visit();
  await game.roll();
  await game.pastGame(/Score 0/);
  await expect(title(game)).toHaveText("Scorecard");
  await page.goBack();
  await expect(title(game)).toHaveText("History");
  await page.goBack();
  await expect(game.dialog).toBeHidden();
  await expect(game.rollButton).toBeFocused();
  await page.goForward();
  await expect(title(game)).toHaveText("History");
  await page.goForward();
  await expect(title(game)).toHaveText("Scorecard");
});

test("Back closes a menu and leaves the Quit screen, and neither leaves an entry behind", async ({
  game,
  page,
}) => {
  await game.visit();
  await game.press("F10");
  await expect(page.getByRole("menu")).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("menu")).toBeHidden();
  await expect(game.rollButton).toBeFocused();

  await game.menu("File", "Quit");
  await expect(game.button("Back to the game")).toBeVisible();
  await page.waitForFunction(() => navigation.canGoBack);
  await page.goBack();
  await expect(game.rollButton).toBeFocused();

  await game.menu("Options", "Tutor: grade each move");
  await page.waitForFunction(() => !navigation.canGoBack);
});

test("Back from a replay and then Forward leaves Review open", async ({ game, page }) => {
  await game.visit();
  await game.rush();
  await game.replay();
  await game.press("F10");
  await page.goBack();
  await expect(page.getByRole("menu")).toBeHidden();
  await expect(page.getByRole("button", { name: "Try it" })).toBeVisible();
  await page.goBack();
  await expect(title(game)).toHaveText("Review");
  await page.goForward();
  await page.waitForFunction(() => navigation.currentEntry.index === 1);
  await expect(title(game)).toHaveText("Review");
});

test("a page that is closed leaves no entry to go back through", async ({ game, page }) => {
  await game.visit();
  for (const close of [() => page.mouse.click(20, 400), () => page.keyboard.press("Escape")]) {
    await game.menu("Help", "Rules");
    await game.dialog.getByRole("heading", { name: "Scoring" }).click();
    await close();
    await expect(game.dialog).toBeHidden();
  }
  await page.waitForFunction(() => !navigation.canGoBack);
  await page.goBack();
  await expect(page).toHaveURL("about:blank");
});

test("after a reload with pages open, the way back still works", async ({ game, page }) => {
  await game.visit("?seed=vereko#x");
  await game.roll();
  await game.pastGame(/Score 0/);
  await expect(title(game)).toHaveText("Scorecard");
  await expect(page).toHaveURL(/#x$/);
  await page.reload();
  await game.total.waitFor();
  await page.goBack();
  await expect(title(game)).toHaveText("History");
  await game.button("Close").click();
  await game.roll(1);
});

test("History and Review are come back to where they were left", async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 400 });
  const scrolled = () =>
    game.dialog
      .getByRole("group")
      .first()
      .evaluate((body) => body.scrollTop);
  await game.visit();
  await game.rush();
  for (const [name, opened] of [
    ["History", game.button("Delete…")],
    ["Review", page.getByRole("button", { name: "Try it" })],
  ]) {
    await game.menu("Game", name);
    if (name === "Review")
      await game.dialog.getByRole("button", { expanded: false }).last().click();
    const row = game.dialog.getByRole("table").last().getByRole("button").last();
    await row.focus();
    const left = await scrolled();
    expect(left).toBeGreaterThan(0);
    await page.keyboard.press("Enter");
    await opened.waitFor();
    await page.goBack();
    await expect(row).toBeFocused();
    expect(await scrolled()).toBe(left);
    await game.button("Close").click();
  }
  await game.menu("Game", "Review");
  expect(await scrolled()).toBe(0);
});

test.describe("what cannot be loaded", () => {
  test.use({ serviceWorkers: "block" });

  test("a page is fetched when asked for, and says so if it cannot be", async ({ game, page }) => {
    await game.visit();
    await game.roll();
    await page.route("**/*.css", (route) => route.abort());
    await game.menu("Help", "Rules");
    await expect(game.status).toContainText("could not be loaded");
    await game.roll(1);
    game.faults.length = 0;
  });

  test("a failed start says what to do", async ({ game, page }) => {
    await page.addInitScript(() => {
      if (sessionStorage.failed) return;
      sessionStorage.failed = true;
      window.URLSearchParams = class extends URLSearchParams {
        get() {
          throw new Error("Out of order");
        }
      };
    });
    await page.goto(`${game.url}?seed=vereko`);
    await expect(page.getByRole("main")).toContainText("could not start");
    await game.button("Reload").click();
    await game.roll();
    game.faults.length = 0;
  });

  test("so does a start whose scripts never come", async ({ game, page }) => {
    await page.route("**/*.js", (route) => route.abort());
    await page.goto(game.url);
    await expect(page.getByText("check your connection and reload")).toBeVisible();
    game.faults.length = 0;
  });
});
