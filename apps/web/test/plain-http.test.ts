// As a phone meets `poker-dice web --host`: at an address that is not a secure context.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { PROGRAM } from "../../tui/test/terminal.js";
import { launchOptions } from "./browser.js";
import { expect, test as base } from "./game.js";

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern
  server: async ({}, use) => {
    const args = ["web", "--host", "127.0.0.1", "--port", "0", "--no-open"];
    const program = spawn(process.execPath, [PROGRAM, ...args]);
    const [said] = await once(program.stdout, "data");
    await use({ url: /http\S+/.exec(said)[0].replace("127.0.0.1", "dice.test") });
    program.kill();
  },
});

test.use({
  launchOptions: {
    ...launchOptions(),
    args: ["--host-resolver-rules=MAP dice.test 127.0.0.1", "--no-proxy-server"],
  },
});

test("at a plain http address the game plays, hints, keeps its games and shares", async ({
  game,
  page,
}) => {
  async function pasted() {
    await game.menu("File", "Play a Seed…");
    const field = game.dialog.getByRole("textbox");
    await field.fill("");
    await field.press("ControlOrMeta+v");
    const text = await field.inputValue();
    await game.button("Close").click();
    return text;
  }
  await game.visit("?seed=vereko");
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await page.getByRole("button", { name: /Copy link/ }).click();
  expect(await pasted()).toBe(`${game.url}?seed=vereko`);

  await game.roll();
  await game.hint();
  await expect(game.status).toContainText("Hint:");
  await game.rush();
  const finished = await game.state();
  await page.reload();
  expect(await game.state()).toEqual(finished);

  await game.menu("Game", "Share");
  await game.button("Copy").click();
  await expect(game.dialog).toContainText("copied");
  await game.button("Close").click();
  expect(await pasted()).toContain(`${game.url}?seed=vereko#`);

  await game.menu("File", "Own Dice");
  await game.button("Enter 3").click();
  await expect(game.status).toContainText("Entered 3");
});
