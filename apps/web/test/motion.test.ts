import { PokerDice } from "@poker-dice/core";
import { typed } from "../../tui/test/rules.js";
import { expect, test } from "./game.js";

const moving = (page) => page.evaluate(() => document.getAnimations().length);

/** Stops the page's animations' clock, so that whatever starts to move stays in the air. */
async function freeze(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Animation.enable");
  const setRate = (playbackRate) => session.send("Animation.setPlaybackRate", { playbackRate });
  await setRate(0);
  return () => setRate(1);
}

test("the dice leap before the roll is stored, and show no result until it is", async ({
  game,
  page,
}) => {
  await game.visit("?seed=vereko");
  // A transaction that is kept busy holds up the game's own.
  await page.evaluate(async () => {
    const [{ name }] = await indexedDB.databases();
    const { result } = await new Promise(
      (done) => (indexedDB.open(name).onsuccess = (event) => done(event.target)),
    );
    const [texts] = result.objectStoreNames;
    const store = result.transaction(texts, "readwrite").objectStore(texts);
    const spin = () => window.isFree || (store.count().onsuccess = spin);
    spin();
  });
  await game.rollButton.click();
  const during = await page.evaluate(() => {
    window.isFree = true;
    const dice = [...document.querySelectorAll("[aria-pressed]")];
    return dice.map((die) => [die.ariaLabel.slice(7), die.getAnimations({ subtree: true }).length]);
  });
  expect(during).toEqual(Array(5).fill(["blank", 1]));
  await expect(game.die(4)).toHaveAccessibleName("Die 4: 6");
});

test("offers and words come with the landing, and a screen reader hears the roll once", async ({
  game,
  page,
}) => {
  await game.visit("?seed=vereko");
  await page.evaluate(() => {
    window.heard = [];
    const region = document.querySelector("div[role=status]");
    new MutationObserver(() => window.heard.push(region.textContent)).observe(region, {
      childList: true,
    });
  });
  const thaw = await freeze(page);
  await game.roll();
  await expect(page.getByRole("main")).not.toContainText(/\+\d|Four of a Kind!/);
  expect(await page.evaluate(() => window.heard)).toEqual([]);

  await thaw();
  await expect(game.status).toContainText("Four of a Kind!");
  await expect(game.category("fours")).toContainText("+16");
  expect(await page.evaluate(() => window.heard)).toEqual([
    "Rolled 4, 4, 4, 6, 4. 2 rolls left. Four of a Kind!",
  ]);
});

test("a move made while the dice are in the air counts at once", async ({ game, page }) => {
  await game.visit("?seed=vereko");
  await freeze(page);
  await game.press("r", "1", "2", "3", "5", "r", "ArrowDown", "Enter");
  await expect(game.category("five-of-a-kind")).toHaveAccessibleName(/taken/);
  await expect(game.status).toContainText(`Scored ${PokerDice.FIVE_OF_A_KIND}`);
});

test("with reduced motion nothing moves, and every word is there", async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await game.visit("?seed=vereko");
  await freeze(page);
  await game.press("r", "1", "2", "3", "5", "r");
  await expect(game.status).toContainText("Five of a Kind!");
  await game.category("fours").click();
  await expect(game.total).toHaveText("20");
  await expect(page.getByRole("main")).toContainText("Bonus 8 to spare");
  expect(await moving(page)).toBe(0);
});

test("no key of habit takes the result away, and its own keys do", async ({ game }) => {
  await game.visit("?seed=vereko");
  await game.rush();
  await game.press("Space", "Enter", "r");
  await expect(game.status).toContainText("Start a new game");
  await expect(game.round).toHaveText("Game over");
  await expect(game.page.getByRole("main")).toContainText("Learn next");
  // Back round from the first line, past Undo.
  await game.press("Tab", "ArrowLeft", "ArrowUp");
  await expect(game.button("New Game")).toBeFocused();
  await game.press("Space");
  await expect(game.rollButton).toContainText("3 left");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("the HTML has the table and the name, with no figure and no Roll to press", async ({
    game,
    page,
  }) => {
    await page.route("**/*.js", () => undefined);
    await page.goto(game.url, { waitUntil: "commit" });
    await expect(page.locator("main").getByText("Poker Dice")).toBeVisible();
    await expect(game.category("chance")).toBeInViewport();
    await expect(game.rollButton).toBeDisabled();
    expect(await page.locator("main").innerText()).not.toMatch(/Round|left|\b0\b/);
  });

  test("there is no raw seed, no key's letter and no focus ring", async ({ game, page }) => {
    const ring = () => page.evaluate(() => getComputedStyle(document.activeElement).outlineStyle);
    await game.visit();
    await page.getByRole("menuitem", { name: "File" }).tap();
    await page.getByRole("menuitem", { name: "New Game" }).tap();
    await expect(page.getByRole("banner")).toContainText("Invite a friend");
    await game.pause();
    await page.getByRole("menuitem", { name: "Game" }).tap();
    await expect(page.getByRole("menu")).toBeVisible();
    await expect(page.locator("kbd:visible")).toHaveCount(0);
    await page.evaluate(() =>
      document.querySelector("main .primary").focus({ focusVisible: true }),
    );
    expect(await ring()).toBe("none");
    await game.press("Escape");
    await expect.poll(ring).toBe("solid");
  });
});

test("with Sort Dice on, a held die slides to its new place", async ({ game, page }) => {
  const held = page.getByRole("button", { pressed: true });
  await game.visit();
  await game.menu("Options", "Sort Dice");
  await game.open(typed("seed: vereko\n66666"));
  await game.die(1).click();
  const from = (await held.boundingBox()).x;
  const thaw = await freeze(page);
  await game.roll(1);
  await expect(game.die(1)).toHaveAttribute("aria-pressed", "false");
  expect((await held.boundingBox()).x).toBeCloseTo(from, -0.5);
  await thaw();
  await expect.poll(async () => (await held.boundingBox()).x).toBeGreaterThan(from + 50);
});

test("a new best throws its confetti once", async ({ game, page }) => {
  const [confetti, headline] = [page.locator(".spark"), page.locator(".headline")];
  await game.visit("?seed=vereko");
  await game.play();
  await game.visit("?seed=pecan");
  await game.rush();
  await expect(headline).toHaveText("A new best!");
  await expect(confetti).not.toHaveCount(0);
  await expect(confetti).toHaveCount(0);
  await game.menu("File", "Quit");
  await game.button("Back to the game").click();
  await expect(headline).toHaveText("A new best!");
  expect(await confetti.count()).toBe(0);
});
