// @ts-check
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { KEYS, PROGRAM, tempFolder } from "../../apps/tui/test/terminal.js";
import { withPage } from "../../apps/web/test/browser.js";
import { makeStored } from "../../packages/controller/dist/storage/stored-game.js";
import { longGame } from "./games.js";
import { median, repeat, report, time } from "./measure.js";
import { launch, playGames, timedNode } from "./timed-terminal.js";

/** @type {[key: string, text: string][]} */
const stored = await repeat(10_000, (index) => [
  `games/bench-${index}.dice`,
  makeStored(longGame(`bench ${index}`), index),
]);
/** The last thing that History draws. */
const COMPLETE = "Points";

const [empty, full] = [tempFolder(), tempFolder()];
const folder = join(full, "data/games");
mkdirSync(folder, { recursive: true });
for (const [key, text] of stored) writeFileSync(join(full, "data", key), text);

const opens = await repeat(5, async () => {
  const game = timedNode([PROGRAM], full);
  await game.until();
  const ms = await game.answer(`${KEYS.f10}${KEYS.right}${KEYS.up}\r`, COMPLETE);
  await game.stop();
  return ms;
});
const reads = await repeat(5, () =>
  time(() => readdirSync(folder).map((name) => readFileSync(join(folder, name), "utf8"))),
);
report("Terminal, History of 10,000 games", {
  value: median(opens),
  unit: "ms",
  baseline: ["reading the files", median(reads)],
  limit: 1000,
});

/**
 * @param {string} name
 * @param {{ none: number, many: number }[]} pairs
 */
function reportScale(name, pairs) {
  report(`${name} with 10,000 games`, {
    value: median(pairs.map(({ many }) => many)),
    unit: "ms",
    baseline: ["with none", median(pairs.map(({ none }) => none))],
    ratio: 1.2,
  });
}
reportScale(
  "Terminal, launch",
  await repeat(15, async () => ({ none: await launch(empty), many: await launch(full) })),
);
reportScale(
  "Terminal, a move",
  await repeat(3, async () => ({
    none: median(await playGames(empty, 1)),
    many: median(await playGames(full, 1)),
  })),
);

await withPage({ serviceWorkers: "block" }, async (page, url) => {
  const ready = async () => {
    await page.goto(url);
    await page.waitForFunction(() => document.querySelector("main"));
  };
  const starts = async () => median(await repeat(9, () => time(ready)));
  /** Stores some texts, then times reading all there are. @param {[string, string][]} entries */
  const storeAndRead = (entries) =>
    page.evaluate(async (texts) => {
      /** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
      const done = (request) =>
        new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const table = (await done(indexedDB.open("poker-dice")))
        .transaction("texts", "readwrite")
        .objectStore("texts");
      for (const [key, text] of texts) table.put(text, key);
      await done(table.count());
      const start = performance.now();
      await done(table.getAll());
      const ms = performance.now() - start;
      await new Promise((resolve) => (table.transaction.oncomplete = resolve));
      return ms;
    }, entries);

  const none = await starts();
  await storeAndRead(stored);
  const histories = await repeat(5, async () => {
    await ready();
    await page.getByRole("menuitem", { name: "Game" }).click();
    await page.getByRole("menuitem", { name: "History" }).focus();
    return time(async () => {
      await page.keyboard.press("Enter");
      await page.waitForFunction(
        (text) => document.querySelector("dialog")?.textContent.includes(text),
        COMPLETE,
      );
    });
  });
  report("Web, History of 10,000 games", {
    value: median(histories),
    unit: "ms",
    baseline: ["reading the store", median(await repeat(5, () => storeAndRead([])))],
    limit: 1000,
  });
  reportScale("Web, start", [{ none, many: await starts() }]);
});
