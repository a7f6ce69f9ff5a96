// Reaching a screen costs more than checking it, so each tour makes all its checks as it goes.
import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./game.js";
import { measure, SIZES } from "./sizes.js";
import { tour } from "./tour.js";

const WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
/** The rules to which a colour scheme makes a difference. */
const COLOUR_RULES = ["color-contrast", "link-in-text-block"];

async function expectFit(page, screen, touch) {
  for (const { name, width, height, smallest, hasTouch } of SIZES) {
    if (hasTouch !== touch) continue;
    await page.setViewportSize({ width, height });
    await page.evaluate(() => new Promise(requestAnimationFrame));
    const found = await page.evaluate(measure);
    expect(found, `${screen} on ${name}`).toMatchObject({ cutOff: [], scrolls: false });
    expect(found.smallest, `${screen} on ${name}`).toBeGreaterThanOrEqual(smallest);
  }
}

async function expectAccessible(page, screen, colorScheme) {
  await page.emulateMedia({ colorScheme });
  // The app has no frames, so axe needs no second page to gather their results in.
  const axe = new AxeBuilder({ page }).setLegacyMode();
  const chosen = colorScheme === "light" ? axe.withTags(WCAG) : axe.withRules(COLOUR_RULES);
  const { violations } = await chosen.analyze();
  const found = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  expect(found, `${screen}, ${colorScheme}`).toEqual([]);
}

test.beforeEach(({ page }) => {
  test.slow();
  return page.emulateMedia({ reducedMotion: "reduce" });
});

test("on a laptop every screen fits, and meets WCAG 2.2 AA by axe, light and dark", ({
  game,
  page,
}) =>
  tour(game, async (screen) => {
    await expectFit(page, screen, false);
    for (const scheme of ["dark", "light"]) await expectAccessible(page, screen, scheme);
  }));

test.describe("by touch", () => {
  test.use({ hasTouch: true });

  test("every screen fits each phone and tablet, with no target too small", ({ game, page }) =>
    tour(game, (screen) => expectFit(page, screen, true)));
});
