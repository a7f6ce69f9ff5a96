import { expect, gameOn, test } from "./game.js";

/** Gives the page these ways to share, and no other. What they are handed goes to `window.shared`. */
function canShareBy(page, ways) {
  return page.evaluate(({ sheet, clipboard }) => {
    const way = (name, outcome) => async (data) => {
      if (outcome !== "works") throw new DOMException("", outcome);
      window.shared = { [name]: data.text ?? data };
    };
    navigator.share = sheet && way("sheet", sheet);
    navigator.clipboard.writeText = way("clipboard", clipboard);
    window.shared = undefined;
  }, ways);
}
const shared = (page) => page.evaluate(() => window.shared);

test("Share goes to the share sheet, or else the clipboard, or else a page", async ({
  game,
  page,
}) => {
  await game.visit("?seed=walnut");
  await game.rush();
  const link = expect.stringContaining(`${game.url}?seed=walnut#`);

  await canShareBy(page, { sheet: "works", clipboard: "works" });
  await game.menu("Game", "Share");
  await expect.poll(() => shared(page)).toEqual({ sheet: link });

  await canShareBy(page, { clipboard: "works" });
  await game.menu("Game", "Share");
  await expect(game.status).toContainText("copied");
  expect(await shared(page)).toEqual({ clipboard: link });

  await canShareBy(page, { sheet: "NotAllowedError", clipboard: "NotAllowedError" });
  await game.menu("Game", "Share");
  await expect(game.dialog).toContainText(`${game.url}?seed=walnut#`);
});

test("a friend's link works in a new tab and in a running one, and leaves the address with its game", async ({
  game,
  page,
  browser,
}) => {
  await game.visit("?seed=walnut");
  await game.rush();
  await canShareBy(page, { sheet: "works" });
  await game.menu("Game", "Share");
  await expect.poll(() => shared(page)).toBeTruthy();
  const [link] = /\?seed=\S+/.exec((await shared(page)).sheet);
  const toBeat = `To beat: ${await game.total.textContent()}`;

  for (const first of [undefined, "?seed=walnut"]) {
    const friend = gameOn(await browser.newPage(), game.url);
    if (first) await friend.visit(first);
    await friend.visit(link);
    await expect(friend.page.getByText(toBeat).first()).toBeVisible();
    await friend.roll();
    await expect(friend.page).toHaveURL(game.url + link);
    await friend.menu("File", "New Game");
    await expect(friend.page).toHaveURL(game.url);
    await friend.page.close();
  }
});

test("?daily opens today's game, and stays in the address only as long as that does", async ({
  game,
  page,
}) => {
  await game.visit();
  await game.play(["chance"]);
  const own = await game.state();
  await game.visit("?daily");
  await expect(page.getByText("Daily game").first()).toBeVisible();
  await expect(page).toHaveURL(`${game.url}?daily`);

  // From a page, whose closing goes back to the entry that the link made.
  await game.pastGame(/Score \d/);
  await game.button("Resume").click();
  await expect(game.dialog).toBeHidden();
  await expect
    .poll(() => page.evaluate(() => [location.search, navigation.canGoForward]))
    .toEqual(["", true]);
  await page.reload();
  expect(await game.state()).toEqual(own);
});

test("a tab left open catches up within a minute", async ({ game, page }) => {
  await page.clock.install();
  await game.visit();
  await game.roll();
  await page.evaluate(() => {
    for (const type of ["focus", "visibilitychange"])
      addEventListener(type, (event) => event.stopImmediatePropagation(), { capture: true });
  });
  const other = await game.newTab();
  await other.category("chance").click();
  await expect(other.round).toContainText("Round 2 ");
  await expect(game.round).toContainText("Round 1 ");
  await page.clock.fastForward(60_000);
  await expect(game.round).toContainText("Round 2 ");
});
