import { CATEGORIES, ruleset } from "@poker-dice/core";
import { expect, VERDICT } from "./game.js";

/** Shows every screen and dialog in turn, and calls `check` on each. */
export async function tour(game, check) {
  const { page } = game;
  const main = page.getByRole("main");
  async function see(screen, where, text) {
    await expect(where).toContainText(text);
    await check(screen);
  }
  async function seePage(menu, item, text) {
    await game.menu(menu, item);
    await see(item, game.dialog, text);
    await page.keyboard.press("Escape");
    await expect(game.dialog).toBeHidden();
  }
  await page.clock.setFixedTime("2026-03-10T12:00");

  await game.visit("?seed=vereko");
  await check("a new game");
  await game.play(["ones"]);
  await game.roll();
  await game.die(1).click();
  await game.button("Hint").click();
  await see("a question", game.status, "is practice");
  await game.button("Take hint").click();
  await see("a hint", game.status, "Hint:");
  await page.getByRole("menuitem", { name: "Game" }).click();
  await see("a menu", page.getByRole("menu"), "Train");
  await page.getByRole("menuitem", { name: "Options" }).click();
  await see("the options", page.getByRole("menu"), "Tutor");
  await page.keyboard.press("Enter");
  await game.category("twos").click();
  await see("a caught blunder", game.status, "Think again?");
  await game.button("Go on").click();
  await see("the tutor", game.status, "cost");
  await game.menu("Options", "Tutor: grade each move");
  await expect(game.status).toContainText("Tutor is off");

  for (const link of ["?seed=pecan", "?seed=almond", "?daily"]) {
    await game.visit(link);
    await game.rush();
  }
  await expect(main).toContainText("Streak");
  await see("game over", main, VERDICT);
  await seePage("Game", "Share", "Daily game");
  await seePage("Game", "Playbook", "Learn next");
  await game.menu("Game", "Review");
  await see("Review", game.dialog, "Round by round");
  await game.button("Round 2").click();
  await see("a round", game.dialog, "Roll 1");
  await game.dialog.getByRole("table", { name: "Costliest" }).getByRole("button").first().click();
  await see("a replay", main, "Replay: decision");
  await game.button("Figures").click();
  await see("the figures", game.dialog, "Later");
  await game.button("Close").click();
  await game.menu("Game", "Train");
  await see("a puzzle", main, "Train: puzzle 1");
  await page.keyboard.press("s");
  await see("an answer", main, "Try again");
  await game.skipPuzzles();
  await see("a recap", game.dialog, "Done: ");
  await page.keyboard.press("Escape");
  await expect(game.round).toHaveText("Game over");
  // Leaving takes a step back in the browser's history, which would cut the next visit short.
  await game.pause();

  await page.clock.setFixedTime("2026-03-11T12:00");
  await game.visit("?seed=pecan");
  await see("the next day", main, "daily game is ready");
  await game.open(
    `seed: ${"w".repeat(64)}\n${CATEGORIES.map((id) => `[1111]2 / 11112 / 11234 = ${id}`).join("\n")}\n${ruleset() ? `ruleset: ${ruleset()}` : ""}`,
  );
  await check("a game from a file");
  await seePage("Help", "Rules", "Ones to Sixes");
  await seePage("Help", "Keys", "Apply the hint");
  await seePage("File", "Play a Seed…", "Play a Seed");
  await game.menu("Game", "History");
  await see("History", game.dialog, "lower is better");
  await game.dialog.getByRole("button", { name: /vereko/ }).click();
  await see("a past game", game.dialog, "Resume");
  await game.button("Delete…").click();
  await see("deleting", game.dialog, "Keep it");
  await game.button("Close").click();
  await game.menu("File", "Quit");
  await see("closed", main, "Back to the game");
}
