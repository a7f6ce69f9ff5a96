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

async function start(t, open) {
  const server = await serve();
  t.after(server.stop);
  const browser = await open();
  t.after(browser.close);

  const text = () => browser.evaluate(() => document.body.innerText);
  const see = (words) => expect.poll(text, WAIT).toContain(words);
  async function click(xpath) {
    await setTimeout(PAUSE_MS);
    await expect(() => browser.click(xpath)).toPass(WAIT);
  }
  async function menu(...labels) {
    for (const label of labels) await click(named('*[@role="menuitem"]', label));
  }
  return { server, browser, text, see, click, menu };
}

/** Follows a link while a hold is being stored, slowly. Runs in the page. */
function leaveDuringWrite() {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...args) {
    IDBObjectStore.prototype.put = put;
    this.transaction.commit = () => undefined;
    let isBack = false;
    addEventListener("pageshow", () => (isBack = true));
    const spin = () => isBack || (this.count().onsuccess = spin);
    spin();
    location.href = "?seed=c";
    return put.apply(this, args);
  };
  document.querySelector("[aria-pressed]").click();
}

for (const [name, open] of Object.entries({ Firefox: openFirefox, WebKit: openWebKit })) {
  test(`${name} plays a game with a hint and a reload, copies it, opens a file and reviews it`, async (t) => {
    const { server, browser, see, click, menu } = await start(t, open);
    const folder = mkdtempSync(join(tmpdir(), "poker-dice-"));
    t.after(() => rmSync(folder, { recursive: true }));

    await browser.visit(`${server.url}?seed=vereko`);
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
    await see("Round by round");
  });

  test(`${name} reaches its games on a second visit, and on the way back`, async (t) => {
    const { server, browser, text, see, click, menu } = await start(t, open);
    async function rollIn(seed) {
      await see(`Seed ${seed}`);
      await click(named("button", "Roll"));
      await see("2 left");
      // Here a move waits when IndexedDB has not taken it.
      expect(await browser.evaluate(() => localStorage.length)).toBe(0);
      expect(await text()).not.toMatch(/cannot be reached|not being saved/);
    }
    for (const seed of ["a", "b"]) {
      await browser.visit(`${server.url}?seed=${seed}`);
      await rollIn(seed);
    }
    await browser.evaluate(leaveDuringWrite);
    await rollIn("c");
    await browser.evaluate(() => history.back());
    await see("Seed b");
    await click(named("button", "Roll"));
    await see("1 left");
    await menu("Game", "History");
    await see("Unfinished");
    const listed = await browser.evaluate(() => document.querySelector("dialog").innerText);
    for (const seed of ["a", "b", "c"]) expect(listed).toMatch(new RegExp(`\\s${seed}\\s`));
  });
}
