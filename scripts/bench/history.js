// @ts-check
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { KEYS, PROGRAM, tempFolder } from "../../apps/tui/test/terminal.js";
import { withPage } from "../../apps/web/test/browser.js";
import { storedGames } from "./games.js";
import { median, repeat, report, time } from "./measure.js";
import { GAME_KEYS, launch, playGames, timedNode } from "./timed-terminal.js";

const stored = storedGames(10_000);
/** The Game menu's last three items, from the bottom up, each with the last word that it draws. */
const SCREENS = /** @type {const} */ ([
  ["History", "Points"],
  ["Progress", "Strength"],
  ["Train", "puzzle"],
]);

/**
 * @param {string} where
 * @param {number[][]} turns Each has the time of plain reading, and then those of `SCREENS`.
 */
function reportScreens(where, turns) {
  const [reading = NaN, history = NaN, progress = NaN, puzzle = NaN] = [0, 1, 2, 3].map((at) =>
    median(turns.map((turn) => turn[at] ?? NaN)),
  );
  report(`${where}, History of 10,000 games`, {
    value: history,
    unit: "ms",
    baseline: ["reading them", reading],
    ratio: 8,
  });
  for (const [name, value] of /** @type {const} */ ([
    ["Progress", progress],
    ["the first puzzle", puzzle],
  ]))
    report(`${where}, ${name} with 10,000 games`, {
      value,
      unit: "ms",
      baseline: ["History", history],
      ratio: 1.5,
    });
}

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

const [empty, full] = [tempFolder(), tempFolder()];
const folder = join(full, "data/games");
mkdirSync(folder, { recursive: true });
for (const [key, text] of stored) writeFileSync(join(full, "data", key), text);

reportScreens(
  "Terminal",
  await repeat(5, async () => {
    const times = [
      await time(() => readdirSync(folder).map((name) => readFileSync(join(folder, name), "utf8"))),
    ];
    for (const [index, [, last]] of SCREENS.entries()) {
      const game = timedNode([PROGRAM], full);
      await game.until();
      times.push(await game.answer(`${KEYS.f10}${KEYS.right}${KEYS.up.repeat(index + 1)}\r`, last));
      await game.stop();
    }
    return times;
  }),
);
reportScale(
  "Terminal, launch",
  await repeat(15, async () => ({ none: await launch(empty), many: await launch(full) })),
);

const played = await repeat(9, async () => ({
  none: await playGames(tempFolder(), 1),
  many: await playGames(full, 1),
}));
/** @param {(times: number[]) => number} pick */
const moves = (pick) => played.map(({ none, many }) => ({ none: pick(none), many: pick(many) }));
reportScale("Terminal, a move", moves(median));
// The key after a game's last move starts the next.
reportScale(
  "Terminal, the last move",
  moves((times) => times[GAME_KEYS.length - 2] ?? NaN),
);

await withPage({ serviceWorkers: "block" }, async (page, url) => {
  // A second context has storage of its own, so that starts with and without games can take turns.
  const bare = await page.context().browser()?.newPage({ serviceWorkers: "block" });
  const start = async (tab = page) => {
    await tab.goto(url);
    await tab.waitForFunction(() => document.querySelector("main"));
  };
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
      const begun = performance.now();
      await done(table.getAll());
      const ms = performance.now() - begun;
      await new Promise((resolve) => (table.transaction.oncomplete = resolve));
      return ms;
    }, entries);

  await start();
  await storeAndRead(stored);
  reportScreens(
    "Web",
    await repeat(5, async () => {
      const times = [await storeAndRead([])];
      for (const [name, last] of SCREENS) {
        await start();
        await page.getByRole("menuitem", { name: "Game", exact: true }).click();
        await page.getByRole("menuitem", { name }).focus();
        times.push(
          await time(async () => {
            await page.keyboard.press("Enter");
            await page.waitForFunction((text) => document.body.textContent.includes(text), last);
          }),
        );
      }
      return times;
    }),
  );
  reportScale(
    "Web, start",
    await repeat(15, async () => ({
      none: await time(() => start(bare)),
      many: await time(start),
    })),
  );
});
