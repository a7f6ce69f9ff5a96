import { CATEGORIES } from "@poker-dice/core";
import { expect, test, VERDICT } from "./game.js";
import { middleOf } from "./input.js";

for (const [width, height] of [
  [360, 640],
  [390, 750],
  [640, 360],
  [1280, 720],
]) {
  test.describe(`the result at ${width}×${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch: true });

    test("makes room for a long message", async ({ game, page }) => {
      await game.visit();
      await game.rush();
      await expect(page.getByRole("main")).toContainText("Learn next");
      await game.open("1 2 3 = nothing", `${"a long name ".repeat(16)}.dice`);
      const text = await game.status.boundingBox();
      const row = await game.status.locator("..").boundingBox();
      expect(text.height).toBeLessThanOrEqual(row.height + 1);
    });

    test("ignores habit, and each control answers a tap on what is drawn", async ({
      game,
      page,
    }) => {
      const main = page.getByRole("main");
      async function tap({ x, y }) {
        await game.pause();
        await page.touchscreen.tap(x, y);
      }
      await page.clock.setFixedTime("2026-03-10T12:00");
      await game.visit();
      const roll = await middleOf(game.rollButton);
      await game.rush();
      await expect(main).toContainText("Learn next");
      await tap(roll);
      await game.press("Space", "ArrowLeft", "Enter", "Space", "ArrowDown", "Enter");
      await game.pause();
      await expect(game.dialog).toBeHidden();
      await expect(game.round).toHaveText("Game over");

      const wordsOf = (name) =>
        middleOf(main.getByRole("button", { name }).locator("span").first());
      for (const [name, title] of [
        [VERDICT, "Review"],
        [/^Rounds: /, "Review"],
        [/^Learn next/, "Playbook"],
        [/^Streak/, "History"],
        [/^Review/, "Review"],
        [/^Share/, "Share"],
      ]) {
        await tap(await wordsOf(name));
        await expect(game.dialog).toHaveAccessibleName(title);
        await game.button("Close").tap();
        await expect(game.dialog).toBeHidden();
      }
      await game.pause();
      await page.reload();
      await expect(main).toContainText("Learn next");
      await tap(await wordsOf(/^New Game/));
      await expect(game.round).toContainText("Round 1 ");
      await game.button("Undo").tap();
      await expect(main).toContainText("Learn next");
      await tap(await wordsOf(/^Undo: /));
      await expect(main).toContainText(new RegExp(`Round ${CATEGORIES.length} |Undo anyway`));
    });
  });
}
