// One game in each of the engines that Playwright's Chromium does not stand for.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { expect } from "@playwright/test";
import { CATEGORIES } from "@poker-dice/core";
import { serve } from "../server.js";
import { openFirefox } from "./firefox.js";
import { openWebKit } from "./webkit.js";

const WAIT = { timeout: 20_000 };
/** Longer than a double click, which counts once. */
const PAUSE_MS = 400;

const named = (element, name) =>
  `//${element}[starts-with(normalize-space(), "${name}")][not(ancestor::*[@inert])]`;

for (const [name, open] of Object.entries({ Firefox: openFirefox, WebKit: openWebKit })) {
  test(`${name} plays a game with a hint and a reload, copies it, opens a file and reviews it`, async (t) => {
    const server = await serve();
    t.after(server.stop);
    const folder = mkdtempSync(join(tmpdir(), "poker-dice-"));
    t.after(() => rmSync(folder, { recursive: true }));
    const browser = await open();
    t.after(browser.close);

    const see = (text) =>
      expect.poll(() => browser.evaluate(() => document.body.innerText), WAIT).toContain(text);
    async function click(xpath) {
      await setTimeout(PAUSE_MS);
      await expect(() => browser.click(xpath)).toPass(WAIT);
    }
    async function menu(...labels) {
      for (const label of labels) await click(named('*[@role="menuitem"]', label));
    }

    await browser.visit(`${server.url}?seed=walnut`);
    await click(named("button", "Roll"));
    await click(named("button", "Hint"));
    await click(named("button", "Take hint"));
    await see("Hint: Hold 4 4 4 4");
    await browser.reload();
    await see("Practice: hint used");
    for (const [round, category] of CATEGORIES.entries()) {
      if (round > 0) await click(named("button", "Roll"));
      await see("2 left");
      await click(`//*[@data-category="${category}"]`);
    }
    await see("You scored");
    await menu("Game", "Share");
    await click(named("button", "Copy"));
    await see("Your result is copied");
    await click(named("button", "Close"));

    const file = join(folder, "typed.dice");
    writeFileSync(file, CATEGORIES.map((category) => `11666 = ${category}\n`).join(""));
    await menu("File", "Open");
    await expect(() => browser.upload('//input[@type="file"]', file)).toPass(WAIT);
    await see("Opened typed.dice.");
    await menu("Game", "Review");
    await see("Every decision");
  });
}
