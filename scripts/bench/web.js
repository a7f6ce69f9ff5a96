// @ts-check
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { withPage } from "../../apps/web/test/browser.js";
import { CATEGORIES } from "../../packages/core/dist/index.js";
import { percentile, repeat, report } from "./measure.js";

/** Runs in the page. Keeps the time from each click to the frame that shows its result, and all layout shift. */
function watch() {
  const figures = { times: /** @type {number[]} */ ([]), shift: 0 };
  const live = /** @type {Element} */ (document.querySelector("[role=status]"));
  /** @type {number | undefined} */
  let clicked;
  addEventListener("click", (event) => (clicked = event.timeStamp), true);
  new MutationObserver(() => {
    const since = clicked;
    // What comes late, such as the story at game over, is no answer to a click.
    if (since === undefined) return;
    clicked = undefined;
    requestAnimationFrame(() =>
      // An urgent task posted in a frame callback is the first to run once that frame is painted.
      scheduler.postTask(() => figures.times.push(performance.now() - since), {
        priority: "user-blocking",
      }),
    );
  }).observe(live, { childList: true });
  new PerformanceObserver((list) =>
    list.getEntries().forEach((entry) => (figures.shift += entry.toJSON().value)),
  ).observe({ type: "layout-shift" });
  return figures;
}

/**
 * Runs in the page: the middle of a control, once it is there. A Playwright locator would do, but it
 * leaves listeners in the page that run during every click.
 * @param {string} selector
 */
async function middleOf(selector) {
  for (let frames = 0; frames < 600; frames++) {
    const box = document.querySelector(selector)?.getBoundingClientRect();
    if (box) return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    await new Promise(requestAnimationFrame);
  }
  throw new Error(`Nothing to click at ${selector}.`);
}

/**
 * Slows a page down fourfold, and times the clicks that it is given.
 * @param {import("../../apps/web/test/browser.js").Page} page
 */
async function timed(page) {
  await page.evaluate(() => document.fonts.ready);
  const figures = await page.evaluateHandle(watch);
  const session = await page.context().newCDPSession(page);
  let clicks = 0;
  return {
    /** Clicks each in turn, too far apart to be a double click. @param {string[]} selectors */
    async click(selectors) {
      await page.bringToFront();
      // Only for its turn, since a throttled page keeps a core busy.
      await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
      for (const selector of selectors) {
        const { x, y } = await page.evaluate(middleOf, selector);
        await page.mouse.click(x, y, { delay: 80 });
        await sleep(250);
        clicks++;
        for (let waits = 0; (await figures.jsonValue()).times.length < clicks; waits++) {
          if (waits === 40) throw new Error(`A click on ${selector} showed no result.`);
          await sleep(250);
        }
      }
      await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
    },
    figures: () => figures.jsonValue(),
  };
}

const roll = "main .primary";
const viewport = { width: 360, height: 640 };

await withPage({ viewport, serviceWorkers: "block" }, async (page, url) => {
  /** @type {Promise<Buffer>[]} */
  const bodies = [];
  page.on("response", (response) => response.url().endsWith(".js") && bodies.push(response.body()));
  await page.goto(url);
  await page.evaluate(middleOf, roll);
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
    '<button onclick="this.nextSibling.replaceChildren(Math.random())">Roll</button><p role="status"></p>',
  );
  // A browser that has just been launched keeps every core busy for most of a second.
  await sleep(1000);
  const [table, button] = [await timed(page), await timed(other)];
  const rounds = CATEGORIES.map((id) => [
    roll,
    "[aria-pressed]:nth-child(1)",
    "[aria-pressed]:nth-child(4)",
    roll,
    roll,
    `[data-category=${id}]`,
  ]);
  await repeat(2, async () => {
    for (const clicks of [...rounds, [roll]]) {
      await table.click(clicks);
      await button.click(clicks.map(() => "button"));
    }
  });

  const [played, bare] = [await table.figures(), await button.figures()];
  report("Web, click to paint at 4× slower, p95", {
    value: percentile(played.times, 0.95),
    unit: "ms",
    baseline: ["a one-button page", percentile(bare.times, 0.95)],
    ratio: 4,
  });
  report("Web, layout shift in two games", {
    value: played.shift,
    unit: "CLS",
    baseline: ["a one-button page", bare.shift],
    limit: 0,
  });
});
