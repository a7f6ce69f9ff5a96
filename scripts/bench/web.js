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
  let clicked = 0;
  addEventListener("click", (event) => (clicked = event.timeStamp), true);
  new MutationObserver(() =>
    requestAnimationFrame(() =>
      // An urgent task posted in a frame callback is the first to run once that frame is painted.
      scheduler.postTask(() => figures.times.push(performance.now() - clicked), {
        priority: "user-blocking",
      }),
    ),
  ).observe(live, { childList: true });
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

const roll = "main .primary";

await withPage(
  { viewport: { width: 360, height: 640 }, serviceWorkers: "block" },
  async (page, url) => {
    /** @type {Promise<Buffer>[]} */
    const bodies = [];
    page.on(
      "response",
      (response) => response.url().endsWith(".js") && bodies.push(response.body()),
    );
    await page.goto(url);
    await page.evaluate(middleOf, roll);
    const scripts = await Promise.all(bodies);
    report("Web, JavaScript before the first roll, gzipped", {
      value: scripts.reduce((sum, script) => sum + gzipSync(script).length, 0) / 1000,
      unit: "kB",
      baseline: ["not gzipped", Buffer.concat(scripts).length / 1000],
      limit: 100,
    });

    const session = await page.context().newCDPSession(page);
    /** Clicks each in turn, a quick player's pause apart. @param {string[]} selectors */
    async function clickAll(selectors) {
      await page.evaluate(() => document.fonts.ready);
      // A browser that has just been launched keeps every core busy for most of a second.
      await sleep(1000);
      const figures = await page.evaluateHandle(watch);
      await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
      for (const selector of selectors) {
        const { x, y } = await page.evaluate(middleOf, selector);
        await page.mouse.click(x, y, { delay: 80 });
        await sleep(200);
      }
      const result = await figures.jsonValue();
      if (result.times.length !== selectors.length)
        throw new Error(`${selectors.length} clicks showed ${result.times.length} results.`);
      return result;
    }

    const game = CATEGORIES.flatMap((id) => [
      roll,
      "[aria-pressed]:nth-child(1)",
      "[aria-pressed]:nth-child(4)",
      roll,
      roll,
      `[data-category=${id}]`,
    ]);
    const played = await clickAll((await repeat(4, () => [...game, roll])).flat());
    await page.goto("about:blank");
    await page.setContent(
      '<button onclick="this.nextSibling.replaceChildren(Math.random())">Roll</button><p role="status"></p>',
    );
    const bare = await clickAll(await repeat(100, () => "button"));
    report("Web, click to paint at 4× slower, p99", {
      value: percentile(played.times, 0.99),
      unit: "ms",
      baseline: ["a one-button page", percentile(bare.times, 0.99)],
      limit: 50,
    });
    report("Web, layout shift in four games", {
      value: played.shift,
      unit: "CLS",
      baseline: ["a one-button page", bare.shift],
      limit: 0,
    });
  },
);
