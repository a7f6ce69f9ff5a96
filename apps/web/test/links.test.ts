import { cleanUp, run, tempFolder } from "../../tui/test/terminal.js";
import { expect, gameOn, test } from "./game.js";
import { WHOLE_GAME } from "../../tui/test/rules.js";

test.afterEach(cleanUp);

/** The link at the end of what Copy hands over. */
async function linkOn({ page, button }) {
  await page.evaluate(() => {
    window.copied = new Promise((resolve) => {
      const { writeText } = navigator.clipboard;
      navigator.clipboard.writeText = async (text) => {
        navigator.clipboard.writeText = writeText;
        resolve(text);
      };
    });
  });
  await button("Copy").click();
  return (await page.evaluate(() => window.copied)).split("\n").at(-1);
}

async function playAndShare(game) {
  await game.visit("?seed=vereko");
  await game.rush();
  await game.menu("Game", "Share");
  return linkOn(game);
}

test("Share shows its text, which stays when the sheet is dismissed or the clipboard refuses", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    const way = (name) => async (data) => {
      if (window.refuses) throw new DOMException("", window.refuses);
      window.shared = { [name]: data.text ?? data };
    };
    navigator.share = way("sheet");
    navigator.clipboard.writeText = way("clipboard");
  });
  const link = expect.stringContaining(await playAndShare(game));
  await expect(game.dialog).not.toContainText("?seed=");
  const shared = () => page.evaluate(() => window.shared);

  await game.button("Send…").click();
  await expect.poll(shared).toEqual({ sheet: link });
  await game.button("Copy").click();
  await expect(game.dialog).toContainText("copied");
  expect(await shared()).toEqual({ clipboard: link });

  await page.evaluate(() => (window.refuses = "AbortError"));
  await game.button("Send…").click();
  await expect(game.dialog).toContainText("Nothing was sent");
  await game.button("Copy").click();
  await expect(game.dialog).toContainText("would not copy");
  await expect(game.dialog).toContainText(`${game.url}?seed=vereko#`);
});

test("three browsers and a terminal pass links round, and see one leaderboard", async ({
  game,
  browser,
}) => {
  const friends = [game];
  while (friends.length < 3) friends.push(gameOn(await browser.newPage(), game.url));
  const links = [];
  for (const [index, friend] of friends.entries()) {
    await friend.visit(links[0]?.replace(game.url, "") ?? "?seed=vereko");
    // So that no two play alike.
    await friend.press("r", `${index + 3}`);
    await friend.rush();
    await friend.menu("Game", "Share");
    await friend.button("Add Name…").click();
    await friend.page
      .getByLabel("Name", { exact: true })
      .fill(["Ana", "<i>Bo</i>", "Çelik"][index]);
    await friend.page.keyboard.press("Enter");
    await expect(friend.dialog).toContainText("is from");
    links.push(await linkOn(friend));
    await friend.button("Close").click();
  }
  const home = tempFolder();
  const input = [...links.map((link) => `open ${link}`), ...WHOLE_GAME, "name Dee", "share"].join(
    "\n",
  );
  const [command] = /^.*\?seed=.*#.*/m.exec(run([], { home, input }).stdout);
  const inTerminal = JSON.parse(run(["review", "--json"], { home }).stdout).friends;
  expect(inTerminal.map(({ name }) => name).sort()).toEqual(["<i>Bo</i>", "Ana", "Çelik"]);

  // One comes in a second tab, one by the address bar and one by Play a Seed.
  const tab = gameOn(await game.page.context().newPage(), links[1]);
  await tab.visit();
  await expect(tab.status).toContainText("<i>Bo</i> scored");
  await game.page.goto(`${links[2]}%20`);
  await expect(game.status).toContainText("Çelik scored");
  await game.menu("File", "Play a Seed…");
  await game.page.getByLabel("Seed", { exact: true }).fill(`Beat this! ${command}`);
  await game.page.keyboard.press("Enter");
  await expect(game.status).toContainText("Dee scored");

  await game.button("Review").click();
  const rows = game.dialog.getByRole("table", { name: "Player" }).locator("tbody");
  await expect(rows).toHaveText([
    /Perfect play/,
    ...inTerminal.map(
      ({ name, score }) => new RegExp(`${name === "Ana" ? "You" : name}\\s*${score}`),
    ),
    /Dee/,
  ]);
  await game.button("Compare with Dee").click();
  await expect(game.dialog).toContainText("had the better luck");
  for (const friend of friends.slice(1)) await friend.page.close();
});

test("a past day is chosen by keyboard, and a reload of ?daily after midnight keeps its game", async ({
  game,
  page,
}) => {
  await page.clock.setFixedTime("2026-03-10T23:50");
  await game.visit("?daily#_=_");
  await game.play(["chance"]);
  await page.clock.setFixedTime("2026-03-11T00:10");
  await page.reload();
  await expect(page.getByRole("banner")).toContainText("Daily game 2026-03-10");

  await game.menu("Game", "History");
  await game.button("2026-03-11").focus();
  for (const key of ["ArrowUp", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
  await game.button("Play").click();
  await expect(page.getByRole("banner")).toContainText("Daily game 2026-03-03");
});

test("a friend's link works in a new tab and in a running one, and leaves the address with its game", async ({
  game,
  browser,
}) => {
  const link = (await playAndShare(game)).replace(game.url, "");
  const toBeat = `To beat: ${await game.total.textContent()}`;

  for (const first of [undefined, "?seed=vereko"]) {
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

test("a removed friend comes back when their link is opened again in the same tab", async ({
  game,
  browser,
}) => {
  const link = await playAndShare(game);
  const me = gameOn(await (await browser.newContext()).newPage(), game.url);
  await me.page.goto(link);
  await me.total.waitFor();
  await me.rush();
  async function remove(tab) {
    await tab.menu("Game", "Review");
    await tab.button("Compare with Friend").click();
    await tab.button("Remove").click();
    await expect(tab.dialog).toContainText("That friend is removed");
  }

  // The same address, entered again, would seem a reload.
  await remove(me);
  await expect(me.page).toHaveURL(game.url);
  await me.page.goto(link);
  await expect(me.page.getByRole("main")).toContainText("You tied with Friend");

  // Here the link is still in the address, and a reload is not enough.
  await remove(await me.newTab());
  await me.page.reload();
  await expect(me.status).toContainText("You have finished");
  await expect(me.page.getByRole("main")).not.toContainText(/friend/i);
  await me.page.goto(link);
  await expect(me.page.getByRole("main")).toContainText("You tied with Friend");
  await me.page.context().close();
});

test("?daily opens today's game, and stays in the address only as long as that does", async ({
  game,
  page,
}) => {
  await game.visit("?seed=oak");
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
