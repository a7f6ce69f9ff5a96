import { CATEGORIES, PokerDice } from "@poker-dice/core";
import { typed } from "../../tui/test/rules.js";
import { expect, test, VERDICT } from "./game.js";
import { cdp, middleOf } from "./input.js";
import { measure, SIZES } from "./sizes.js";

for (const { name, width, height, hasTouch } of SIZES) {
  test.describe(name, () => {
    test.use({ viewport: { width, height }, hasTouch });

    test("nothing shifts during a game, whatever the hint", async ({ game, page }) => {
      await game.visit("?seed=vereko");
      await game.roll();
      await game.hint();
      await game.category("chance").click();
      await expect(game.category("chance")).toHaveAccessibleName(/taken/);
      await page.evaluate(async () => {
        await document.fonts.ready;
        window.shifts = [];
        const moved = (entry) => entry.sources.map(({ node }) => node?.textContent);
        new PerformanceObserver((list) =>
          window.shifts.push(...list.getEntries().flatMap(moved)),
        ).observe({ type: "layout-shift" });
      });
      for (
        let moves = 0;
        moves < 3 * PokerDice.NUM_ROUNDS && (await game.round.textContent()) !== "Game over";
        moves++
      ) {
        if (await game.button("Hint").isDisabled()) await game.roll();
        await page.keyboard.press("h");
        await expect(game.status).toContainText("Hint:");
        await page.keyboard.press("a");
        await expect(game.status).not.toContainText("Hint:");
      }
      await expect(game.round).toHaveText("Game over");
      await expect(page.getByRole("main")).toContainText(VERDICT);
      expect(await page.evaluate(() => window.shifts)).toEqual([]);
    });
  });
}

/** Every line of the message is drawn between the card and the dice. */
async function expectWholeMessage(game) {
  const [card, play] = await Promise.all(
    [".paper", ".play"].map((part) => game.page.locator(`main ${part}`).boundingBox()),
  );
  const { top, bottom } = await game.status.evaluate((message) => {
    const range = new Range();
    range.selectNodeContents(message);
    return range.getBoundingClientRect().toJSON();
  });
  expect(top).toBeGreaterThanOrEqual(card.y + card.height);
  expect(bottom).toBeLessThanOrEqual(play.y + 16);
}

test.describe("no message is clipped", () => {
  test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, bypassCSP: true });

  test("not a long one, and Roll stays where it was", async ({ game }) => {
    await game.visit();
    await game.roll();
    const roll = await game.rollButton.boundingBox();
    await game.open(typed("seed: vereko"), `${"a long name ".repeat(16)}.dice`);
    await expectWholeMessage(game);
    expect(await game.rollButton.boundingBox()).toEqual(roll);
  });

  test("nor at game over with WCAG's text spacing", async ({ game, page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await game.visit();
    await page.addStyleTag({
      content: `* { line-height: 1.5 !important; letter-spacing: 0.12em !important; word-spacing: 0.16em !important }
        p { margin-bottom: 2em !important }`,
    });
    await game.rush();
    await expect(game.status).toContainText("Scored");
    expect((await page.evaluate(measure)).cutOff).toEqual([]);
    await game.status.scrollIntoViewIfNeeded();
    await expect(game.status).toBeInViewport({ ratio: 1 });
    await page.getByRole("button", { name: /^Undo/ }).click();
    await expect(game.status).toContainText("Took back");
  });
});

test("the table fills a large monitor", async ({ game, page }) => {
  await page.setViewportSize({ width: 2560, height: 1440 });
  await game.visit();
  const [die, chance] = await Promise.all([
    game.die(1).boundingBox(),
    game.category("chance").boundingBox(),
  ]);
  expect(chance.x + chance.width - die.x).toBeGreaterThan(2560 * 0.8);
});

test.describe("on a phone with large text", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });
  const enlarge = async (page, times) =>
    (await cdp(page)).send("Page.setFontSizes", { fontSizes: { standard: 16 * times } });

  test("at 200%, no page is cut off at the side", async ({ game, page }) => {
    await enlarge(page, 2);
    await game.visit("?seed=vereko");
    await game.roll();
    await game.hint();
    await game.rush();
    for (const [menu, item] of [
      ["Help", "Rules"],
      ["Help", "Keys"],
      ["Game", "Review"],
      ["Game", "History"],
    ]) {
      await game.menu(menu, item);
      await game.dialog.getByRole("table").first().waitFor();
      expect((await page.evaluate(measure)).cutOff, item).toEqual([]);
      if (item === "History") {
        await page.setViewportSize({ width: 320, height: 568 });
        expect((await page.evaluate(measure)).cutOff, "narrower").toEqual([]);
      }
      await game.button("Close").click();
    }
  });

  test("at 125%, Roll is in view", async ({ game, page }) => {
    await enlarge(page, 1.25);
    await game.visit();
    await expect(game.rollButton).toBeInViewport({ ratio: 1 });
  });

  test("at 150%, scoring a low category brings the dice and Roll back into view", async ({
    game,
    page,
  }) => {
    await enlarge(page, 1.5);
    await game.visit();
    await game.play(["chance"]);
    for (const control of [game.die(1), game.rollButton])
      await expect(control).toBeInViewport({ ratio: 0.99 });
  });
});

test("in dark mode an open menu has an edge", async ({ game, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await game.visit();
  await game.press("F10");
  // Opaque, and at least half as light as white.
  await expect(page.getByRole("menu")).toHaveCSS("border-color", /^rgb\(1[3-9]\d, /);
});

test.describe("by touch", () => {
  test.use({ viewport: { width: 360, height: 420 }, hasTouch: true, isMobile: true });

  test("scrolling never scores, and a double tap neither zooms nor rolls twice", async ({
    game,
    page,
  }) => {
    const touch = await cdp(page);
    await game.visit();
    const finger = await middleOf(game.rollButton);
    const now = Date.now() / 1000;
    for (const step of [0, 1, 2, 3]) {
      const [type, touchPoints] = step % 2 ? ["touchEnd", []] : ["touchStart", [finger]];
      await touch.send("Input.dispatchTouchEvent", {
        type,
        touchPoints,
        timestamp: now + step * 0.05,
      });
    }
    await expect(game.rollButton).toContainText("2 left");

    await page.evaluate(() => scrollTo(0, 0));
    const { x, y } = await middleOf(game.category(CATEGORIES[4]));
    for (const [type, dy] of [
      ["touchStart", 0],
      ["touchMove", 30],
      ["touchMove", 80],
    ]) {
      await touch.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y: y - dy }] });
    }
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    await expect(game.round).toHaveText(`Round 1 of ${PokerDice.NUM_ROUNDS}`);
    await expect(game.rollButton).toContainText("2 left");
    expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
  });
});
