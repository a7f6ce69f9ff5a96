import { PokerDice } from "@poker-dice/core";
import { expect, test, VERDICT } from "./game.js";
import { cdp } from "./input.js";

test("a whole game by keyboard, announced, with the focus always visible", async ({
  game,
  page,
}) => {
  const live = page.getByRole("status");
  const [points, rounds] = [PokerDice.FOUR_OF_A_KIND, PokerDice.NUM_ROUNDS];
  async function press(key, announced) {
    await page.keyboard.press(key);
    if (announced) await expect(live).toContainText(announced);
    await expect(page.locator(":focus-visible")).toHaveCSS("outline-style", "solid");
  }
  await game.visit("?seed=vereko");
  await page.keyboard.press("Space");
  await expect(live).toHaveText("Rolled 4, 4, 4, 6, 4. 2 rolls left. Four of a Kind!");
  await press("ArrowDown");
  await press(
    "Enter",
    `Scored ${points} in Four of a Kind. Total ${points}. Round 2 of ${rounds}.`,
  );
  for (let round = 2; round <= rounds; round++) {
    await expect(game.rollButton).toBeFocused();
    await press("Space", "2 rolls left");
    await press("2", "Held die 2");
    await press("r", "1 roll left");
    await press("Enter", "No rolls left");
    await press("ArrowDown");
    await press("ArrowLeft");
    if (round < rounds) await press("Enter", "Scored");
  }
  await page.keyboard.press("Enter");
  await expect(page.getByRole("region", { name: /^Game over You scored/ })).toBeFocused();
  await expect(page.getByRole("main")).toContainText("Learn next");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(game.dialog).toContainText("Round by round");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("button", { name: VERDICT })).toBeFocused();
  await press("u", "Took back");
});

test("after a scoring by mouse the focus is on Roll, wherever it was", async ({ game }) => {
  await game.visit();
  await game.play(["ones"]);
  await expect(game.rollButton).toBeFocused();
  await game.roll();
  await game.hint();
  await game.category("twos").click();
  await expect(game.rollButton).toBeFocused();
});

test("a refusal is announced again when it is repeated", async ({ game, page }) => {
  const live = page.getByRole("status");
  await game.visit();
  await page.keyboard.press("u");
  await expect(live).toContainText("Nothing to undo");
  const first = await live.evaluateHandle((region) => region.firstChild);
  await game.pause();
  await page.keyboard.press("u");
  await expect.poll(() => first.evaluate((text) => text.isConnected)).toBe(false);
  await expect(live).toContainText("Nothing to undo");
});

test("the menus work by keyboard, even over a dialog", async ({ game, page }) => {
  const item = (name) => page.getByRole("menuitem", { name });
  await game.visit();
  await page.keyboard.press("F10");
  await expect(item("New Game")).toBeFocused();
  await page.keyboard.press("ArrowLeft");
  await expect(item("Rules")).toBeVisible();
  await page.keyboard.press("r");
  await expect(item("Rules")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(game.dialog).toContainText("63 or more in Ones to Sixes");
  await page.keyboard.press("r");
  await page.keyboard.press("Escape");
  await expect(game.rollButton).toBeFocused();
  await expect(game.rollButton).toContainText("3 left");

  await page.keyboard.press("?");
  await expect(game.dialog).toContainText("Apply the hint");
  await page.keyboard.press("Alt+f");
  await expect(item("New Game")).toBeFocused();
  await page.keyboard.press("End");
  await page.keyboard.press("Enter");
  await expect(game.button("Back to the game")).toBeFocused();
  await game.pause();
  await page.keyboard.press("Enter");
  await expect(game.rollButton).toBeFocused();
});

test("only thrown dice tumble, and none with reduced motion", async ({ game, page }) => {
  /** Rolls with time stopped, so that no tumble ends unseen. */
  async function tumbling(left) {
    await page.evaluate(() => document.getAnimations().forEach((motion) => motion.finish()));
    await game.roll(left);
    return page
      .locator("[aria-pressed]")
      .evaluateAll((dice) => dice.map((die) => die.getAnimations({ subtree: true }).length > 0));
  }
  await game.visit();
  const session = await cdp(page);
  await session.send("Animation.setPlaybackRate", { playbackRate: 0 });
  await game.roll();
  await game.die(2).click();
  await expect(game.die(2)).toContainText("Held");
  expect(await tumbling(1)).toEqual([true, false, true, true, true]);
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await tumbling(0)).not.toContain(true);
});

test("pips take the system's colours when they are forced", async ({ game, page }) => {
  await page.emulateMedia({ forcedColors: "active", colorScheme: "dark", reducedMotion: "reduce" });
  await game.visit();
  await game.roll();
  await expect(game.die(1).locator("path")).toHaveCSS("fill", "rgb(255, 255, 255)");
  await expect(game.die(1).locator("svg")).toHaveCSS("background-color", "rgb(0, 0, 0)");
});

test("keys typed ahead are played in turn", async ({ game }) => {
  await game.visit("?seed=vereko");
  // All in one go, before the first roll can have been saved.
  await game.rush();
  await expect(game.category("four-of-a-kind")).toContainText(`${PokerDice.FOUR_OF_A_KIND}`);
});

test("on a page too, a refusal is announced again when it is repeated", async ({ game }) => {
  const live = game.dialog.getByRole("status");
  await game.visit();
  await game.menu("File", "Play a Seed…");
  await game.dialog.getByRole("textbox").fill("https://example.com/");
  await game.press("Enter");
  const refusal = await live.getByRole("paragraph").elementHandle();
  const words = await refusal.textContent();
  await game.pause();
  await game.press("Enter");
  await expect.poll(() => refusal.evaluate((line) => line.isConnected)).toBe(false);
  await expect(live).toHaveText(words);
});
