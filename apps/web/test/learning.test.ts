import { PLAYBOOK } from "@poker-dice/coach";
import { GRADES } from "@poker-dice/controller";
import { CATEGORIES } from "@poker-dice/core";
import { expect, test, VERDICT } from "./game.js";
import { store } from "./storage.js";

const faces = (game) =>
  game.page
    .locator("[aria-pressed]")
    .evaluateAll((dice) => dice.map((die) => Number(die.ariaLabel.at(-1))));

async function finishOnPhone(game) {
  await game.page.setViewportSize({ width: 360, height: 640 });
  await game.visit("?seed=vereko");
  await game.rush();
}

async function trainRule(game, title) {
  await game.dialog.getByRole("button", { name: title, expanded: false }).click();
  await game.dialog
    .getByRole("listitem")
    .getByRole("button", { name: `Train: ${title}` })
    .click();
}

test("from game over through Review, a replay, Train and the Playbook, and back", async ({
  game,
  page,
}) => {
  const main = page.getByRole("main");
  await game.visit("?seed=vereko");
  await game.rush();
  await expect(main).toContainText(VERDICT);
  const finished = await game.state();

  await game.replay();
  expect(await faces(game)).toEqual([4, 4, 4, 6, 4]);
  await game.button("Next").dblclick();
  await expect(main).toContainText("Replay: decision 3 of");
  await page.keyboard.press("ArrowLeft");
  await expect(main).toContainText("Replay: decision 2 of");
  await game.button("Back to Review").click();
  await expect(game.button("Round 1")).toHaveAttribute("aria-expanded", "true");

  await game.button("Retry worst move").click();
  await game.button("Show answer").click();
  await expect(game.status).toContainText("Answer:");
  await page.goBack();
  await game.button("Close").click();
  await expect(game.round).toHaveText("Game over");

  await game.menu("Game", "Playbook");
  await expect(game.dialog).toContainText("your one ranked game");
  // This game broke that rule, so the first puzzle is not left to chance.
  await trainRule(game, PLAYBOOK.find(({ id }) => id === "middle").title);
  await expect(main).toContainText(": puzzle 1 of");
  await expect(page.getByRole("banner")).toContainText("from your game");
  await game.button("Clue").click();
  await expect(game.status).toContainText("Clue: ");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(game.status).toContainText(/cost \d/);
  const again = game.button("Try again");
  await expect(page.locator("[data-category]:focus")).toBeEnabled();
  await again.click();
  await expect(game.status).not.toContainText(/cost \d/);
  await game.skipPuzzles();
  await expect(game.dialog).toContainText("Done: 0 of 10");
  await page.keyboard.press("Escape");
  await expect(game.round).toHaveText("Game over");
  await expect(game.dialog).toBeHidden();
  expect(await game.state()).toEqual(finished);
});

test("on a phone Review is short, and a rule in a reason opens the Playbook there", async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 750 });
  await game.visit("?seed=vereko");
  await game.rush();
  await game.button("Review").click();
  await expect(game.dialog).toContainText("Costliest mistakes");
  const hidden = await game.dialog
    .locator(".body")
    .evaluate((body) => body.scrollHeight - body.clientHeight);
  expect(750 + hidden).toBeLessThan(1900);

  const link = game.dialog.locator(".inline").first();
  const { text } = PLAYBOOK.find(
    await link.textContent().then(
      (named) =>
        ({ title }) =>
          named.includes(title),
    ),
  );
  await link.click();
  await expect(game.dialog.getByText(text)).toBeInViewport({ ratio: 1 });
  await page.goBack();
  await expect(link).toBeInViewport();
});

test("the Tutor and Sort Dice are checked, remembered and take effect", async ({ game, page }) => {
  await game.visit("?seed=vereko");
  await game.menu("Options", "Tutor: grade each move");
  await game.menu("Options", "Sort Dice");
  await expect(game.status).toContainText("Sort Dice is on");
  await page.reload();
  await page.getByRole("menuitem", { name: "Options" }).click();
  await expect(page.getByRole("menuitemcheckbox", { checked: true })).toHaveText([
    "Tutor: grade each move",
    "Sort Dice",
  ]);
  await page.keyboard.press("Escape");

  await game.roll();
  expect(await faces(game)).toEqual([4, 4, 4, 4, 6]);
  await page.keyboard.press("5");
  await expect(page.getByRole("button", { pressed: true })).toHaveAccessibleName("Die 5: 6");
  // A page that needs the coach waits for it.
  await game.menu("Game", "Playbook");
  await game.button("Close").click();
  await game.category("ones").click();
  await expect(page.getByRole("status")).toContainText("would be a blunder");
  await expect(game.round).toContainText("Round 1 ");
  await expect(page.getByRole("button", { name: "Go on" })).toBeFocused();
  await page.keyboard.press("n");
  await expect(game.status).toContainText("Blunder");
  await expect(page.getByRole("status")).toContainText("Blunder");
  await expect(page.getByRole("banner")).not.toContainText("Practice");
});

test("on a phone nothing that the coach says is cut off, even at its longest", async ({
  game,
  page,
}) => {
  const [longest] = PLAYBOOK.map(({ title }) => title).sort((a, b) => b.length - a.length);
  const reason = `Rule: “${longest}”. ${"Holding 2 3 4 5 made Large Straight. ".repeat(5)}`.slice(
    0,
    200,
  );
  async function expectWhole(text) {
    await expect(game.status).toContainText(text);
    const hidden = await game.status.evaluate((box, reason) => {
      const words = box.querySelector("p:has(.more) > span");
      if (words) words.textContent = reason;
      return box.scrollHeight - box.clientHeight;
    }, reason);
    expect(hidden, await game.status.innerText()).toBeLessThanOrEqual(1);
  }
  await page.setViewportSize({ width: 360, height: 640 });
  await game.visit("?seed=pecan");
  await game.roll();
  await game.hint();
  await expectWhole("Hint:");

  // The verdict comes a moment after the score, and only then is there a reason to lengthen.
  const grades = Object.values(GRADES).map(({ label }) => label);
  const verdict = new RegExp(`Scored.+(${grades.join("|")})`);
  const tutor = new RegExp(`Think again\\?|${verdict.source}`);
  await game.menu("Options", "Tutor: grade each move");
  for (const id of CATEGORIES.slice(1).reverse()) {
    await game.category(id).click();
    await expectWhole(tutor);
    await page.setViewportSize({ width: 640, height: 360 });
    await expectWhole(tutor);
    await page.setViewportSize({ width: 360, height: 640 });
    if (await game.button("Go on").isVisible()) await page.keyboard.press("n");
    await expectWhole(verdict);
    await game.roll();
  }
  // The result takes the place of the last verdict.
  await game.category(CATEGORIES[0]).click();
  await expectWhole(/Think again\?|Scored/);
  if (await game.button("Go on").isVisible()) await page.keyboard.press("n");
  await expect(game.round).toHaveText("Game over");
  await game.replay();
  await expectWhole("you took");
  await game.menu("Game", "Playbook");
  await trainRule(game, longest);
  for (let number = 1; number <= 10; number++) {
    await expect(page.getByRole("main")).toContainText(`puzzle ${number} of`);
    await page.keyboard.press("s");
    await expectWhole("Answer:");
    await page.keyboard.press("n");
  }
});

test("on a phone each of the Playbook's lists fits the screen, and a row opens", async ({
  game,
}) => {
  await finishOnPhone(game);
  await game.menu("Game", "Playbook");
  const lists = game.dialog.getByRole("list");
  await expect(game.dialog.getByText("Learn next: ")).toBeInViewport({ ratio: 1 });
  for (const list of await lists.all()) {
    await list.evaluate((rules) => rules.scrollIntoView({ block: "center" }));
    await expect(list).toBeInViewport({ ratio: 1 });
  }

  const { title, text } = PLAYBOOK.at(-1);
  await expect(game.dialog.getByText(text)).toBeHidden();
  await game.dialog.getByRole("button", { name: title, expanded: false }).click();
  await expect(game.dialog.getByText(text)).toBeInViewport({ ratio: 1 });
});

test("the Playbook prints whole on one page, with a cost under every rule", async ({
  game,
  page,
}) => {
  await game.visit("?seed=vereko");
  await game.rush();
  await game.menu("Game", "Playbook");
  const rules = game.dialog.getByRole("listitem");
  await expect(rules).toHaveCount(PLAYBOOK.length);
  await rules.evaluateAll((items) => {
    for (const item of items)
      item.querySelector(".cost").textContent = "Costs you 10 points a game";
  });
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("main", { includeHidden: true })).toBeHidden();
  for (const { text } of PLAYBOOK) await expect(game.dialog.getByText(text)).toBeVisible();
  expect(
    await game.dialog.locator(".body").evaluate((body) => getComputedStyle(body).overflowY),
  ).toBe("visible");
  for (const format of ["A4", "Letter"]) {
    const pdf = await page.pdf({
      format,
      margin: { top: "1cm", bottom: "1cm", left: "1cm", right: "1cm" },
    });
    expect(pdf.toString("latin1").match(/\/Type \/Page\b/g), format).toHaveLength(1);
  }
});

test("there is sound only while Sound is on", async ({ game, page }) => {
  await page.addInitScript(() => {
    window.heard = { contexts: 0, sounds: 0 };
    window.AudioContext = class extends AudioContext {
      count = ++window.heard.contexts;
    };
    const { stop } = AudioScheduledSourceNode.prototype;
    AudioScheduledSourceNode.prototype.stop = function (when) {
      window.heard.sounds++;
      stop.call(this, when);
    };
  });
  const heard = () => page.evaluate(() => window.heard);
  await game.visit();
  await game.roll();
  expect(await heard()).toEqual({ contexts: 0, sounds: 0 });
  await game.menu("Options", "Sound");
  await expect.poll(heard).toEqual({ contexts: 1, sounds: 0 });
  await game.die(1).click();
  await expect.poll(heard).toEqual({ contexts: 1, sounds: 1 });
  await game.menu("Options", "Sound");
  await game.roll(1);
  expect(await heard()).toEqual({ contexts: 1, sounds: 1 });
});

test("a visit opens on today's game, and so does coming back to its tab the next day", async ({
  game,
  page,
}) => {
  await page.clock.install({ time: "2026-03-10T21:00" });
  await game.visit();
  await expect(page.getByRole("banner")).toContainText("Daily game 2026-03-10");
  await expect(game.status).toContainText("Everyone has these dice today");
  await game.rush();
  await expect(page.getByRole("main")).toContainText("Streak: 1 day. Next daily game in 3 h");
  await page.clock.fastForward("10:00:00");
  await expect(page.getByRole("main")).toContainText("Today's daily game is ready");
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(page.getByRole("banner")).toContainText("Daily game 2026-03-11");
  await game.rush();
  await expect(page.getByRole("main")).toContainText("Streak: 2 days");
  await game.menu("Game", "History");
  await expect(game.dialog.getByRole("group", { name: /daily game on 2 of/ })).toBeVisible();
});

test("long work says how far it has got", async ({ game, page }) => {
  await game.visit();
  await game.roll();
  const [, text] = Object.entries(await store(page)).find(([key]) => key.startsWith("games/"));
  const copies = Array.from({ length: 1200 }, (_, copy) => [`games/copy-${copy}.dice`, text]);
  await store(page, Object.fromEntries(copies));
  await page.evaluate(() => {
    window.shown = "";
    const note = () => (window.shown += document.querySelector(":popover-open")?.textContent);
    new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
  });
  await game.file("Back Up…", "download");
  expect(await page.evaluate(() => window.shown)).toMatch(/Read [\d,]+ games/);
  await expect(page.locator(":popover-open")).toHaveCount(0);
});
