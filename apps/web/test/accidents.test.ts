import { CATEGORIES, PokerDice } from "@poker-dice/core";
import { expect, test } from "./game.js";
import { middleOf, quickly } from "./input.js";

/** Holds a key down until `done`, and for a few repeats more. */
async function hold(page, key, done) {
  await page.keyboard.down(key);
  await done();
  for (let repeats = 0; repeats < 3; repeats++) await page.keyboard.down(key);
  await page.keyboard.up(key);
}

/** Opens and closes a page, which waits for any move that was sent before it. */
async function settle(game) {
  await game.menu("Help", "Keys");
  await game.button("Close").click();
  await expect(game.dialog).toBeHidden();
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test("a tap that dismisses a menu does nothing else, and one tap switches menus", async ({
    game,
    page,
  }) => {
    await game.visit();
    await game.roll();
    const before = await game.state();
    await page.getByRole("menuitem", { name: "Game" }).tap();
    await page.getByRole("menuitem", { name: "File" }).tap();
    await expect(page.getByRole("menu")).toHaveAccessibleName("File");
    const { x, y } = await middleOf(game.category("chance"));
    await page.touchscreen.tap(x, y);
    await expect(page.getByRole("menu")).toBeHidden();
    await settle(game);
    expect(await game.state()).toEqual(before);
  });

  test("nor does a double tap or a slow double click, beside the menu or on an item", async ({
    game,
    page,
  }) => {
    await game.visit();
    await game.roll();
    const before = await game.state();
    const item = page.getByRole("menuitemcheckbox", { name: "Sound" });
    for (const [control, gap, count] of [
      [game.category("chance"), 120, 1],
      [game.rollButton, 450, 2],
      [item, 450, 2],
    ]) {
      await page.getByRole("menuitem", { name: "Options" }).click();
      const [point, hand] = [await middleOf(control), await quickly(page, gap)];
      await hand.tap(point);
      await expect(page.getByRole("menu")).toBeHidden();
      await hand.tap(point, count);
      await settle(game);
      expect(await game.state()).toEqual(before);
    }
  });

  test("a doubled tap makes one move, also when another control has come under it", async ({
    game,
    page,
  }) => {
    await game.visit();
    const [roll, die] = [await middleOf(game.rollButton), await middleOf(game.die(1))];
    const quick = await quickly(page);
    for (const point of [roll, roll, die, die]) await quick.tap(point);
    await page.getByRole("menuitem", { name: "Game" }).click();
    const review = await middleOf(page.getByRole("menuitem", { name: "Review" }));
    const again = await quickly(page);
    await again.tap(review);
    await expect(game.status).toContainText("Nothing to review");
    await again.tap(review);
    await settle(game);
    await expect(game.rollButton).toContainText("2 left");
    await expect(game.die(1)).toHaveAttribute("aria-pressed", "true");
  });

  test("quick taps on other controls all count, and so does a change of mind", async ({
    game,
    page,
  }) => {
    await game.visit();
    await game.roll();
    const [one, two] = [await game.die(1).boundingBox(), await game.die(2).boundingBox()];
    const quick = await quickly(page);
    const y = one.y + one.height / 2;
    for (const x of [one.x + one.width - 2, two.x + 2]) await quick.tap({ x, y });
    await expect(page.getByRole("button", { pressed: true })).toHaveCount(2);
    await game.pause();
    await game.pause();
    await game.die(2).click();
    await expect(game.die(2)).toHaveAttribute("aria-pressed", "false");
  });

  test("a hint is asked about first, away from the thumb, and only while the game ranks", async ({
    game,
  }) => {
    await game.visit();
    await game.roll();
    const thumb = await game.button("Hint").boundingBox();
    await game.button("Hint").tap();
    const yes = await game.button("Take hint").boundingBox();
    expect(thumb.y - (yes.y + yes.height)).toBeGreaterThan(44);
    await game.button("No hint").tap();
    await expect(game.page.getByRole("banner")).not.toContainText("Practice");
    await game.hint();
    await expect(game.page.getByRole("banner")).toContainText("Practice");
    await game.roll(1);
    await game.button("Hint").tap();
    await expect(game.status).toContainText("Hint:");
  });
});

test("Roll has the focus at the start, and the keys after a menu or a click", async ({
  game,
  page,
}) => {
  await game.visit("?seed=vereko");
  await expect(game.rollButton).toBeFocused();
  for (const key of ["F10", "Escape", "r", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await expect(game.total).toHaveText(`${PokerDice.FOUR_OF_A_KIND}`);
  await game.button("Undo").click();
  await expect(game.total).toHaveText("0");
  await page.keyboard.press("Space");
  await expect(game.rollButton).toContainText("1 left");
});

test("a doubled key makes one move, and does not skip the result", async ({ game, page }) => {
  await game.visit();
  async function playDoubled(shown) {
    await page.keyboard.press("Home");
    const quick = await quickly(page);
    for (const key of ["r", "r"]) await quick.press(key);
    await expect(game.rollButton).toContainText("2 left");
    await page.keyboard.press("ArrowDown");
    await quick.press("Enter");
    await expect(game.round).toContainText(shown);
    await quick.press("Enter");
    await settle(game);
  }
  await playDoubled("Round 2");
  await expect(game.rollButton).toContainText("3 left");
  await game.menu("File", "New Game");
  await game.play(CATEGORIES.slice(1));
  await playDoubled("Game over");
  await expect(game.round).toHaveText("Game over");
});

test("a held key makes one move, whatever it then lands on", async ({ game, page }) => {
  await game.visit();
  await hold(page, "r", () => expect(game.rollButton).toContainText("2 left"));
  await settle(game);
  await expect(game.rollButton).toContainText("2 left");

  await page.keyboard.press("F10");
  await hold(page, "Space", () => expect(game.rollButton).toContainText("3 left"));
  await settle(game);
  await expect(game.rollButton).toContainText("3 left");

  for (const key of ["F10", "End"]) await page.keyboard.press(key);
  await hold(page, "Enter", () => expect(game.button("Back to the game")).toBeFocused());
  await game.pause();
  await expect(game.button("Back to the game")).toBeVisible();
});

test("a double click on Roll spends one roll, however slow", async ({ game, page }) => {
  await game.visit();
  await game.rollButton.dblclick();
  await settle(game);
  await expect(game.rollButton).toContainText("2 left");
  const [roll, slow] = [await middleOf(game.rollButton), await quickly(page, 450)];
  for (const count of [1, 2]) await slow.tap(roll, count);
  await settle(game);
  await expect(game.rollButton).toContainText("1 left");
});

for (const way of ["key", "tap"]) {
  test(`a ${way} that is dropped does not put off the next`, async ({ game, page }) => {
    await game.visit();
    const [roll, hand] = [await middleOf(game.rollButton), await quickly(page, 250)];
    for (let presses = 0; presses < 5; presses++)
      await (way === "key" ? hand.press("r") : hand.tap(roll));
    await expect(game.rollButton).toContainText("0 left");
  });
}

test("quick keys all count in a menu and a replay, but Enter chooses once", async ({
  game,
  page,
}) => {
  await game.visit();
  await page.getByRole("menuitem", { name: "Options" }).click();
  const quick = await quickly(page);
  for (const key of ["s", "s", "Enter", "Enter"]) await quick.press(key);
  await expect(game.status).toContainText("Sound is on");
  await settle(game);
  await expect(game.rollButton).toContainText("3 left");

  await game.rush();
  await game.replay();
  for (const key of "nnn") await quick.press(key);
  await expect(page.getByRole("main")).toContainText("decision 4 of");
});

test("Enter to score and Enter to roll both count, at a player's pace", async ({ game, page }) => {
  await game.visit();
  await game.roll();
  await game.press("ArrowDown");
  const quick = await quickly(page, 250);
  await quick.press("Enter");
  await expect(game.round).toContainText("Round 2");
  await quick.press("Enter");
  await expect(game.rollButton).toContainText("2 left");
  await quick.press("Enter");
  await settle(game);
  await expect(game.rollButton).toContainText("2 left");
});

test("with own dice, a sixth tap on the faces holds no die", async ({ game, page }) => {
  await game.visit();
  await game.menu("File", "Own Dice");
  const [face, steady] = [await middleOf(game.button("Enter 1")), await quickly(page, 400)];
  for (let taps = 0; taps < 5; taps++) await steady.tap(face);
  await game.die(1).waitFor();
  await steady.tap(face);
  await steady.tap(await middleOf(game.die(2)));
  await expect(page.getByRole("button", { pressed: true })).toHaveAccessibleName("Die 2: 1");
});
