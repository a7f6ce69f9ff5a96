import { expect, test } from "./game.js";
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
      await expect(
        page.getByRole("img", { name: /^Hand: 6 \(held\).* blank, blank$/ }),
      ).toBeVisible();
      await game.press("6", "6");
      await game.category("sixes").tap();
      await page.reload();
      await expect(game.total).toHaveText("30");
      await expect(game.button("Enter 1")).toBeVisible();
    });
  });
}
