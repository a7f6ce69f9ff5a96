import { PokerDice } from "@poker-dice/core";
import fc from "fast-check";
import { expect, test } from "./game.js";

const rounds = PokerDice.NUM_ROUNDS;
const KEYS = [
  ..."rrr12345uhya?xnst",
  "Enter",
  "Enter",
  "Enter",
  "Space",
  "Tab",
  "Escape",
  "Escape",
  "F10",
  "ArrowDown",
  "ArrowDown",
  "ArrowUp",
  "ArrowLeft",
  "ArrowRight",
];
const input = fc.oneof(
  { weight: 3, arbitrary: fc.constantFrom(...KEYS) },
  { weight: 1, arbitrary: fc.tuple(fc.nat(639), fc.nat(359)) },
);

/** Resolves once the page has worked through the monkey's input. */
function quiet() {
  return new Promise((resolve) => {
    let timer = setTimeout(resolve, 400);
    new MutationObserver(() => {
      clearTimeout(timer);
      timer = setTimeout(resolve, 400);
    }).observe(document.body, { childList: true, subtree: true });
  });
}

test.use({ viewport: { width: 640, height: 360 }, reducedMotion: "reduce" });

test("a monkey sends 1,500 keys and clicks, and the game stays legal", async ({ game, page }) => {
  test.slow();
  page.on("filechooser", () => {});
  await game.visit("?seed=monkey");
  const inputs = fc.sample(input, { seed: 6, numRuns: 1500 });
  while (inputs.length > 0) {
    for (const each of inputs.splice(0, 150))
      await (Array.isArray(each) ? page.mouse.click(...each) : page.keyboard.press(each));

    // Back to the table, from wherever the monkey has got to.
    do {
      await page.keyboard.press("Escape");
      await page.evaluate(quiet);
      if (await game.button("Back to the game").isVisible())
        await game.button("Back to the game").click();
    } while (
      await page
        .locator("dialog, [role=menu], main:not(:has(section)), [aria-keyshortcuts=Escape]")
        .count()
    );

    const state = await game.state();
    const taken = state.flatMap((control) => /(\d+) taken/.exec(control)?.[1] ?? []).map(Number);
    await expect(game.round).toHaveText(
      taken.length === rounds ? "Game over" : `Round ${taken.length + 1} of ${rounds}`,
    );
    expect([0, PokerDice.BONUS]).toContain(
      taken.reduce((rest, points) => rest - points, Number(await game.total.textContent())),
    );
    expect(state).not.toContainEqual(expect.stringMatching(/blank true/));

    await game.menu("Game", "History");
    await expect(game.dialog).not.toContainText("damaged");
    await game.button("Close").click();
    expect(await game.state()).toEqual(state);
  }
});
