// @ts-check
// What a player with very many games waits for, against one with a tenth as many.
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { environment, PROGRAM, tempFolder } from "../../apps/tui/test/terminal.js";
import { withPage } from "../../apps/web/test/browser.js";
import { storedGames } from "./games.js";
import { compare, time } from "./measure.js";
import { launch, timedNode } from "./timed-terminal.js";

const MANY = storedGames(10_000);
const FEW = MANY.slice(0, 1000);
/** The title of History's chart, which is the last of it to come. */
const LAST = "lower is better";

/**
 * @template Place
 * @param {string} name
 * @param {{ ratio: number, turns: number }} target
 * @param {[many: Place, few: Place]} places
 * @param {(place: Place) => Promise<number>} timeIn
 */
function growth(name, target, [many, few], timeIn) {
  return compare(`${name} with 10,000 games`, { against: "with 1,000", ...target }, async () => [
    await timeIn(many),
    await timeIn(few),
  ]);
}

/** @param {[string, string][]} games */
function homeWith(games) {
  const home = tempFolder();
  mkdirSync(join(home, "data/games"), { recursive: true });
  for (const [key, text] of games) writeFileSync(join(home, "data", key), text);
  return home;
}

/** @type {[string, string]} */
const homes = [homeWith(MANY), homeWith(FEW)];
await growth("Terminal, launch", { ratio: 1.2, turns: 15 }, homes, launch);

await growth("Terminal, History", { ratio: 10, turns: 5 }, homes, async (home) => {
  const game = timedNode([PROGRAM], home);
  await game.until();
  const ms = await game.answer("g", LAST);
  await game.stop();
  return ms;
});

// Ten times the games may cost ten times as much, and half as much again for noise.
await growth("`export` and `import`", { ratio: 15, turns: 3 }, homes, (home) => {
  const file = join(home, "backup.json");
  const run = (/** @type {string} */ command, /** @type {string} */ where) =>
    execFileSync(process.execPath, [PROGRAM, command, file], { env: environment(where) });
  return time(() => [run("export", home), run("import", tempFolder())]);
});

await withPage({}, async (first, url) => {
  /** A page with storage of its own. @param {[string, string][]} games */
  async function pageWith(games) {
    const page = await first.context().browser()?.newPage({ serviceWorkers: "block" });
    if (!page) throw new Error("The browser has closed.");
    await page.goto(url);
    await page.getByLabel("Total score").waitFor();
    await page.evaluate(async (texts) => {
      const request = indexedDB.open("poker-dice");
      await new Promise((resolve) => (request.onsuccess = resolve));
      const transaction = request.result.transaction("texts", "readwrite");
      for (const [key, text] of texts) transaction.objectStore("texts").put(text, key);
      await new Promise((resolve) => (transaction.oncomplete = resolve));
    }, games);
    return page;
  }

  await growth(
    "Web, History",
    { ratio: 10, turns: 5 },
    [await pageWith(MANY), await pageWith(FEW)],
    async (page) => {
      await page.goto(url);
      await page.getByLabel("Total score").waitFor();
      return time(async () => {
        await page.keyboard.press("g");
        await page.waitForFunction((text) => document.body.textContent.includes(text), LAST);
      });
    },
  );
});
