import { expect, test } from "./game.js";

test("Space rolls after a die is clicked", async ({ game }) => {
  await game.visit();
  await game.roll();
  await game.die(1).click();
  await game.press("Space");
  await expect(game.rollButton).toContainText("1 left");
  await expect(game.die(1)).toHaveAttribute("aria-pressed", "true");
});

for (const [what, keys, left] of [
  ["a hold", ["1", "2"], 1],
  ["a roll", ["r"], 0],
  ["Esc", ["Escape"], 1],
  ["a page", ["?", "Escape"], 1],
]) {
  test(`after ${what}, Space rolls, though the cursor was on the card`, async ({ game }) => {
    await game.visit();
    await game.press("Space", "ArrowDown");
    for (const key of keys) {
      await game.press(key);
      await expect(game.dialog).toBeVisible({ visible: key === "?" });
    }
    await game.press("Space");
    await expect(game.rollButton).toContainText(`${left} left`);
    await expect(game.round).toContainText("Round 1 ");
  });
}

test("a question takes the focus, shows its keys, and keeps Enter and the arrows", async ({
  game,
}) => {
  await game.visit();
  await game.press("r", "h");
  await expect(game.button("No hint")).toBeFocused();
  await expect(game.status.locator("kbd:visible")).toHaveText(["Y", "N"]);
  await game.press("Enter");
  await expect(game.status).toContainText("still counts");
  await expect(game.rollButton).toBeFocused();

  await game.menu("Game", "Hint");
  await expect(game.button("No hint")).toBeFocused();
  await game.press("ArrowLeft", "Enter");
  await expect(game.status).toContainText("Hint:");
  await expect(game.rollButton).toBeFocused();
  await expect(game.rollButton).toContainText("2 left");
});

test("the focus ring shows from the first key, at the start and after a click", async ({
  game,
  page,
}) => {
  const ring = page.locator(":focus-visible");
  await game.visit();
  await expect(game.rollButton).toBeFocused();
  await expect(ring).toHaveCount(0);
  await game.press("Space");
  await expect(ring).toHaveText(/^Roll/);
  await expect(game.rollButton).toContainText("2 left");
  await page.reload();
  await game.die(1).click();
  await expect(ring).toHaveCount(0);
  await game.press("2");
  await expect(ring).toHaveText(/^Roll/);
});

test("the arrows still work after a click on a hint's text", async ({ game }) => {
  await game.visit("?seed=vereko");
  await game.roll();
  await game.hint();
  await game.status.getByText("Hint:").click();
  await game.press("ArrowDown");
  await expect(game.category("four-of-a-kind")).toBeFocused();
});
