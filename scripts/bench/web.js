// @ts-check
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { withPage } from "../../apps/web/test/browser.js";
import { CATEGORIES } from "../../packages/core/dist/index.js";
import { percentile, repeat, report } from "./measure.js";
import { middleOf, watchRolls, watchShifts } from "./page-probes.js";

const ROLL = ".roll";
const viewport = { width: 360, height: 640 };

/**
 * Slows a page down fourfold, and times the rolls that it is given.
 * @param {import("../../apps/web/test/browser.js").Page} page
 */
async function timed(page) {
  await page.evaluate(() => document.fonts.ready);
  await page.evaluate(watchShifts);
  const figures = await page.evaluateHandle(watchRolls);
  const session = await page.context().newCDPSession(page);
  let rolls = 0;
  return {
    /** Clicks each in turn, and lets each roll land. @param {string[]} selectors */
    async click(selectors) {
      await page.bringToFront();
      // Only for its turn, since a throttled page keeps a core busy.
      await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
      for (const selector of selectors) {
        const { x, y } = await page.evaluate(middleOf, selector);
        await page.mouse.click(x, y, { delay: 80 });
        await sleep(selector.includes("aria-pressed") ? 250 : 900);
        if (selector === ROLL && (await figures.jsonValue()).times.length < ++rolls)
          throw new Error("The first frame after a press on Roll showed no movement.");
      }
      await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
    },
    figures: async () => ({
      ...(await figures.jsonValue()),
      shift: Number(await page.evaluate("shift")),
    }),
  };
}

await withPage({ viewport, serviceWorkers: "block" }, async (page, url) => {
  /** @type {Promise<Buffer>[]} */
  const bodies = [];
  page.on("response", (response) => response.url().endsWith(".js") && bodies.push(response.body()));
  await page.goto(url);
  await page.evaluate(middleOf, ROLL);
  const scripts = await Promise.all(bodies);
  report("Web, JavaScript before the first roll, gzipped", {
    value: scripts.reduce((sum, script) => sum + gzipSync(script).length, 0) / 1000,
    unit: "kB",
    baseline: ["not gzipped", Buffer.concat(scripts).length / 1000],
    limit: 100,
  });

  const other = await page.context().browser()?.newPage({ viewport });
  if (!other) throw new Error("The browser has closed.");
  await other.setContent(
    '<button class="roll" onclick="this.nextSibling.replaceChildren(Math.random())">Roll</button><p></p>',
  );
  // A browser that has just been launched keeps every core busy for most of a second.
  await sleep(1000);
  const [table, button] = [await timed(page), await timed(other)];
  const holds = ["[aria-pressed]:nth-child(1)", "[aria-pressed]:nth-child(4)"];
  await repeat(2, async () => {
    for (const id of CATEGORIES) {
      await table.click([ROLL, ...holds, ROLL, ROLL, `[data-category=${id}]`]);
      await button.click([ROLL, ROLL, ROLL]);
    }
    await table.click([".actions button:last-child"]);
  });
  const [played, bare] = [await table.figures(), await button.figures()];
  for (const [name, share, ratio] of /** @type {const} */ ([
    ["median", 0.5, 2.5],
    ["p95", 0.95, 3],
  ]))
    report(`Web, press to moving dice at 4× slower, ${name}`, {
      value: percentile(played.times, share),
      unit: "ms",
      baseline: ["a one-button page", percentile(bare.times, share)],
      ratio,
    });
  const dropped = (/** @type {typeof bare} */ { due, drawn }) =>
    Math.max(0, 100 * (1 - drawn / due));
  report("Web, frames dropped in a roll at 4× slower", {
    value: dropped(played),
    unit: "%",
    baseline: ["a one-button page", dropped(bare)],
  });
  report("Web, layout shift in two games", {
    value: played.shift,
    unit: "CLS",
    baseline: ["a one-button page", bare.shift],
    limit: 0,
  });
});
