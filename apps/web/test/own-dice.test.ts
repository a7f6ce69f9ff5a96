import { expect, test } from "./game.js";
import { middleOf, quickly } from "./input.js";
import { measure } from "./sizes.js";

for (const viewport of [
  { width: 360, height: 640 },
  { width: 640, height: 360 },
]) {
  test.describe(`Own Dice at ${viewport.width} by ${viewport.height}`, () => {
    test.use({ viewport, hasTouch: true });

    test("takes quick taps and keys for faces, and Undo mends a typo", async ({ game, page }) => {
      await game.visit();
      await game.menu("File", "Own Dice");
      const { width, height } = await game.button("Enter 6").boundingBox();
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
      expect((await page.evaluate(measure)).cutOff).toEqual([]);
      const undo = await game.button("Undo").boundingBox();
      for (const face of [6, 6, 6, 1, 2]) await game.button(`Enter ${face}`).tap();
      await expect(game.die(1)).toBeVisible();
      const moved = await game.button("Undo").boundingBox();
      expect(Math.hypot(moved.x - undo.x, moved.y - undo.y)).toBeLessThan(8);
      await expect(game.category("sixes")).toHaveAccessibleName(/\+18/);

      await game.press("1", "2", "3", "r", "5", "5");
      await expect(game.category("full-house")).toHaveAccessibleName(/\+\d\d/);
      await game.button("Undo").tap();
      await expect(page.getByRole("img", { name: /^Hand: 6 \(held\).* 5, blank$/ })).toBeVisible();
      await game.press("Backspace", "6", "6");
      await game.category("sixes").tap();
      await page.reload();
      await expect(game.total).toHaveText("30");
      await expect(game.button("Enter 1")).toBeVisible();
    });
  });
}

test("quick Backspaces and taps on Undo each take a face, and a doubled one goes no further", async ({
  game,
  page,
}) => {
  const hand = (faces) => page.getByRole("img", { name: `Hand: ${faces}` });
  await game.visit();
  await game.menu("File", "Own Dice");
  await game.button("Enter 1").waitFor();
  await game.press(..."11111");
  await game.category("ones").click();
  await game.press(..."62346", "Backspace", "Backspace");
  await expect(hand("6, 2, 3, blank, blank")).toBeVisible();

  await game.press("4", "5");
  await expect(game.die(5)).toHaveAccessibleName("Die 5: 5");
  const [undo, quick] = [await middleOf(game.button("Undo")), await quickly(page)];
  for (const left of ["6, 2, 3, 4, b", "6, 2, 3, b", "6, 2, b", "6, b", "blank, b"]) {
    await quick.tap(undo);
    await expect(hand(left)).toBeVisible();
  }
  await quick.tap(undo);
  await game.press("Backspace");
  await expect(game.status).toContainText("no face to take back");
  await expect(game.total).toHaveText("5");
});

test("the screen stays awake for own dice, again after the tab was hidden, and not for ever", async ({
  game,
  page,
}) => {
  await page.clock.install();
  await page.addInitScript(() => {
    window.locks = [];
    navigator.wakeLock.request = async () => {
      const lock = { released: false, release: async () => void (lock.released = true) };
      window.locks.push(lock);
      return lock;
    };
  });
  const held = () => page.evaluate(() => window.locks.filter((lock) => !lock.released).length);
  await game.visit();
  await game.roll();
  expect(await held()).toBe(0);
  await game.menu("File", "Own Dice");
  await game.press("1", "2");
  await expect(game.status).toContainText("Entered 1 2");
  await expect.poll(held).toBe(1);

  await page.evaluate(async () => {
    await window.locks[0].release();
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await expect.poll(held).toBe(1);
  await page.clock.fastForward("11:00");
  await expect.poll(held).toBe(0);
  await game.press("3");
  await expect.poll(held).toBe(1);
  await game.menu("File", "New Game");
  await expect.poll(held).toBe(0);
});
