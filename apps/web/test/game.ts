import { test as base, expect } from "@playwright/test";
import { CATEGORIES, categoryLabel } from "@poker-dice/core";
import { serve } from "./server.js";

export { expect };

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
    async roll(left = 2) {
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
    async menu(menu, item) {
      await page.getByRole("menubar").getByRole("menuitem", { name: menu }).click();
      await page.getByRole("menuitem", { name: item }).click();
    },
    async open(text, name = "game.dice") {
      const [chooser] = await Promise.all([
        page.waitForEvent("filechooser"),
        game.menu("File", "Open…"),
      ]);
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

/** Shows every screen and dialog in turn, and calls `check` on each. */
export async function tour(game, check) {
  const { page } = game;
  await game.visit("?seed=walnut");
  await check("a new game");
  await game.play(["ones"]);
  await game.roll();
  await game.die(1).click();
  await game.button("Hint").click();
  await expect(game.status).toContainText("Hint:");
  await check("a hint");
  await page.getByRole("menuitem", { name: "Game" }).click();
  await expect(page.getByRole("menu")).toBeVisible();
  await check("a menu");
  await page.keyboard.press("Escape");

  await game.open(
    `seed: ${"w".repeat(64)}\n${CATEGORIES.map((id) => `[1111]2 / 11112 / 11234 = ${id}`).join("\n")}`,
  );
  await check("game over");
  for (const [menu, item] of [
    ["Help", "Rules"],
    ["Help", "Keys"],
    ["File", "Play a Seed…"],
    ["Game", "Review"],
    ["Game", "History"],
  ]) {
    await game.menu(menu, item);
    await expect(game.dialog).toContainText(
      item === "History" ? "Points lost" : item.replace("…", ""),
    );
    await check(item);
    if (item !== "History") await game.button("Close").click();
  }
  await game.dialog.getByRole("button", { name: /Seed walnut/ }).click();
  await expect(game.button("Resume")).toBeVisible();
  await check("a past game");
  await game.button("Delete…").click();
  await expect(game.button("Keep it")).toBeVisible();
  await check("deleting");
  await game.button("Close").click();
  await game.menu("File", "Quit");
  await expect(game.button("Back to the game")).toBeVisible();
  await check("closed");
}
