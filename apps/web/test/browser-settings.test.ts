import { CATEGORIES, PokerDice } from "@poker-dice/core";
import { expect, test } from "./game.js";

const cdp = (page) => page.context().newCDPSession(page);

for (const [layout, roll, two, undo] of [
  ["Cyrillic", "к", "2", "г"],
  ["Arabic", "ق", "٢", "ع"],
  ["AZERTY", "r", "é", "u"],
]) {
  test(`the keys work on the ${layout} layout`, async ({ game, page }) => {
    const session = await cdp(page);
    const press = (key, code) =>
      session.send("Input.dispatchKeyEvent", { type: "keyDown", key, code });
    await game.visit();
    await press(roll, "KeyR");
    await press(two, "Digit2");
    await expect(game.die(2)).toHaveAttribute("aria-pressed", "true");
    await press(undo, "KeyU");
    await expect(game.status).toContainText("undo");
  });
}

test("a Latin letter means itself wherever its key is", async ({ game, page }) => {
  const session = await cdp(page);
  await game.visit();
  // Dvorak's P and R.
  for (const [key, code] of [
    ["p", "KeyR"],
    ["r", "KeyO"],
    ["1", "Digit1"],
  ])
    await session.send("Input.dispatchKeyEvent", { type: "keyDown", key, code });
  await expect(game.die(1)).toHaveAttribute("aria-pressed", "true");
  await expect(game.rollButton).toContainText("2 left");
});

test("Esc that ends a composition leaves the dialog open", async ({ game, page }) => {
  await game.visit();
  await game.menu("File", "Play a Seed…");
  const field = page.getByLabel("Seed", { exact: true });
  await expect(field).toBeFocused();
  await (
    await cdp(page)
  ).send("Input.imeSetComposition", { text: "くる", selectionStart: 2, selectionEnd: 2 });
  await page.keyboard.press("Escape");
  await game.pause();
  await field.fill("くるみ");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("banner")).toContainText("くるみ");
});

test("under page translation the numbers stay live", async ({ game, page }) => {
  const translate = () =>
    page.evaluate(() => {
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const texts = [];
      while (walker.nextNode()) if (walker.currentNode.data.trim()) texts.push(walker.currentNode);
      for (const text of texts)
        text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
    });
  await game.visit("?seed=vereko");
  await translate();
  await game.play(["fours"]);
  await translate();
  await game.roll();
  await expect(game.round).toHaveText(`Round 2 of ${PokerDice.NUM_ROUNDS}`);
  await expect(game.total).toHaveText("16");
  await expect(game.rollButton).toHaveText("Roll 2 left");
  // The offers come when the dice land.
  await expect(game.category("chance")).toContainText("+", { useInnerText: true });
  const translated = await page.locator("header, main").allInnerTexts();
  await page.reload();
  await game.total.waitFor();
  const scorecard = (texts) => texts[1].slice(texts[1].indexOf("Round 2 of"));
  expect(scorecard(translated)).toBe(scorecard(await page.locator("header, main").allInnerTexts()));
});

for (const [width, height] of [
  [360, 512],
  [375, 553],
  [640, 280],
]) {
  test(`at ${width}×${height} the whole table is in view, also in Train`, async ({
    game,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ reducedMotion: "reduce" });
    async function check() {
      for (const control of [
        game.die(1),
        game.die(5),
        game.rollButton,
        ...CATEGORIES.map(game.category),
      ])
        await expect(control).toBeInViewport({ ratio: 1 });
    }
    await game.visit();
    await game.roll();
    await check();
    await game.menu("Game", "Train");
    await game.button("Skip").waitFor();
    await check();
  });
}

/** How light the page is at a point, from 0 to 255. */
async function lightnessAt(page, x, y) {
  const png = await page.screenshot({ clip: { x, y, width: 1, height: 1 } });
  return page.evaluate(
    async (bytes) => {
      const pen = new OffscreenCanvas(1, 1).getContext("2d");
      pen.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
      return pen.getImageData(0, 0, 1, 1).data[1];
    },
    [...png],
  );
}

test("a menu that scrolls is shaded where there is more", async ({ game, page }) => {
  await page.setViewportSize({ width: 640, height: 280 });
  await game.visit();
  await page.keyboard.press("F10");
  const menu = page.getByRole("menu");
  await expect(menu).toBeInViewport({ ratio: 1 });
  const { x, y, width, height } = await menu.boundingBox();
  const foot = () => lightnessAt(page, x + width / 2, y + height - 3);
  expect(await foot()).toBeLessThan(180);
  await page.keyboard.press("End");
  await expect(page.getByRole("menuitem", { name: "Quit" })).toBeInViewport();
  await menu.evaluate((box) => box.scrollBy(0, 99));
  expect(await foot()).toBeGreaterThan(220);
});

test("text follows the browser's font size, and the page is no wider for it", async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await (await cdp(page)).send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  await game.visit();
  await game.roll();
  const size = await game.category("chance").evaluate((row) => getComputedStyle(row).fontSize);
  expect(parseFloat(size)).toBeGreaterThanOrEqual(30);
  const spilling = await page
    .locator("html, header, main, [data-category]")
    .evaluateAll((boxes) =>
      boxes.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.tagName),
    );
  expect(spilling).toEqual([]);
});

test("under a forced dark mode the pips stay dark on a light die", async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce", colorScheme: "light" });
  await (await cdp(page)).send("Emulation.setAutoDarkModeOverride", { enabled: true });
  await game.visit("?seed=vereko");
  await game.roll();
  // A four: a pip in each corner, and none in the middle.
  const { x, y, width } = await game.die(1).boundingBox();
  expect(await lightnessAt(page, x + width * 0.27, y + width * 0.27)).toBeLessThan(80);
  expect(await lightnessAt(page, x + width * 0.5, y + width * 0.5)).toBeGreaterThan(180);
});

test("an empty category says what it pays, where there is room", async ({ game, page }) => {
  const pays = game.category("full-house").getByText(`${PokerDice.FULL_HOUSE} points`);
  await game.visit();
  await expect(pays).toBeVisible();
  await page.setViewportSize({ width: 640, height: 280 });
  await expect(pays).toBeHidden();
});
