import { test as base, expect } from "@playwright/test";
import { CATEGORIES, categoryLabel, PokerDice } from "@poker-dice/core";
import { serve } from "./server.js";

export { expect };

export const VERDICT = / play( with help)?, [a-z ]+ dice/;

/** A page as a player uses it: by roles and names. */
export function gameOn(page, url) {
  const game = {
    page,
    url,
    rollButton: page.getByRole("button", { name: /^Roll/ }),
    total: page.getByLabel("Total score"),
    status: page.getByRole("region", { name: "Status" }),
    round: page.getByRole("region", { name: "Scorecard" }).getByRole("heading", { level: 2 }),
    dialog: page.getByRole("dialog"),
    button: (name) => page.getByRole("button", { name, exact: true }),
    die: (position) => page.getByRole("button", { name: new RegExp(`^Die ${position}:`) }),
    category: (id) => page.getByRole("button", { name: new RegExp(`^${categoryLabel(id)}`) }),
    async visit(query = "") {
      await page.goto(url + query);
      await game.total.waitFor();
    },
    /** Another tab of the same browser, on the game. */
    async newTab(query) {
      const other = gameOn(await page.context().newPage(), url);
      await other.visit(query);
      return other;
    },
    async press(...keys) {
      for (const key of keys) await page.keyboard.press(key);
    },
    /** Long enough that the next press is not taken for the second half of a double. */
    pause: () => page.waitForTimeout(350),
    async roll(left = 2) {
      if (left < 2) await game.pause();
      await game.rollButton.click();
      await expect(game.rollButton).toContainText(`${left} left`);
    },
    async play(categories = CATEGORIES) {
      for (const id of categories) {
        await game.roll();
        await game.category(id).click();
        await expect(game.category(id)).toHaveAccessibleName(/taken/);
      }
    },
    /** Scores the first roll of every round where it pays most, with all the keys typed ahead. */
    async rush() {
      await page.evaluate((rounds) => {
        for (const key of Array(rounds).fill(["r", "ArrowDown", "Enter"]).flat())
          document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
      }, PokerDice.NUM_ROUNDS);
      await expect(game.round).toHaveText("Game over");
    },
    /** Opens History, and the game there that has this name. */
    async pastGame(name) {
      await game.menu("Game", "History");
      await game.dialog.getByRole("button", { name }).click();
    },
    /** Opens Review, and replays the first decision. */
    async replay() {
      await game.menu("Game", "Review");
      await game.button("Round 1").click();
      await game.button("Round 1, roll 1: show on the table").last().click();
      await expect(page.getByRole("main")).toContainText("Replay: decision 1 of");
    },
    /** Goes on to the end of a drill. */
    async skipPuzzles() {
      const [, first, last] = /puzzle (\d+) of (\d+)/.exec(
        await page.getByRole("main").textContent(),
      );
      for (let number = Number(first); number <= last; number++) {
        await expect(page.getByRole("main")).toContainText(`puzzle ${number} of`);
        // Another key between two of a kind, so that they are not a doubled one.
        await game.press("n", "x");
      }
    },
    /** Asks for a hint in a game that still ranks. */
    async hint() {
      await game.button("Hint").click();
      await game.button("Take hint").click();
    },
    async menu(menu, item) {
      await page.getByRole("menuitem", { name: menu, exact: true }).click();
      await page.getByRole("menu").getByText(item, { exact: true }).click();
    },
    /** Chooses an item of the File menu, and resolves to the "download" or "filechooser" that it raises. */
    async file(item, event) {
      const [raised] = await Promise.all([page.waitForEvent(event), game.menu("File", item)]);
      return raised;
    },
    async open(text, name = "game.dice") {
      const chooser = await game.file("Open…", "filechooser");
      await chooser.setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
      await expect(game.status).toContainText(/Opened|Cannot open/);
    },
    /** The dice, holds, rolls left and card. */
    async state() {
      await game.total.waitFor();
      return page
        .locator("main [aria-pressed], main [data-category], main .primary")
        .evaluateAll((controls) =>
          controls.map(
            (control) => `${control.ariaLabel ?? control.textContent} ${control.ariaPressed}`,
          ),
        );
    },
  };
  return game;
}

/** Every test runs in a sub-folder under a strict policy, and fails on any error or foreign request. */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern
  server: async ({}, use) => {
    const server = await serve();
    await use(server);
    server.stop();
  },
  game: async ({ context, page, server }, use) => {
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on(
      "request",
      (request) =>
        request
          .url()
          .replace(/^blob:/, "")
          .startsWith(new URL(server.url).origin) || faults.push(request.url()),
    );
    await use({ ...gameOn(page, server.url), faults });
    expect(faults).toEqual([]);
  },
});
