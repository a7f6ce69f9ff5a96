// @ts-check
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { withPage } from "../../apps/web/test/browser.js";
import { BUILD } from "../../apps/web/test/server.js";
import { median, repeat, report } from "./measure.js";
import { middleOf, watchShifts } from "./page-probes.js";

const BARE =
  '<!doctype html><meta name="viewport" content="width=device-width"><button class="roll">Roll</button>';
/** @type {Record<string, string>} */
const TYPES = {
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  "": "text/html",
};
const SLOW_4G = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 93_750,
};

/** Each file is gzipped once, so that no load waits for that. @type {Map<string, Buffer>} */
const packed = new Map([["/bare", gzipSync(BARE)]]);
const server = createServer(({ url = "" }, response) => {
  if (url === "/favicon.ico") return void response.writeHead(404).end();
  if (!packed.has(url))
    packed.set(url, gzipSync(readFileSync(BUILD + (url === "/" ? "/index.html" : url))));
  const type = TYPES[extname(url)] ?? "application/octet-stream";
  response
    .writeHead(200, { "content-type": type, "content-encoding": "gzip" })
    .end(packed.get(url));
});
await once(server.listen(0, "127.0.0.1"), "listening");
const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());

await withPage({}, async (first) => {
  /** A first visit, by a slow phone. @param {string} path */
  async function visit(path) {
    const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
    const page = await first
      .context()
      .browser()
      ?.newPage({ ...phone, serviceWorkers: "block" });
    if (!page) throw new Error("The browser has closed.");
    await page.addInitScript(watchShifts);
    const session = await page.context().newCDPSession(page);
    await session.send("Network.enable");
    await session.send("Network.emulateNetworkConditions", SLOW_4G);
    await sleep(500);
    await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await page.goto(`http://127.0.0.1:${port}${path}`);
    await page.evaluate(middleOf, ".roll");
    await page.evaluate(() => document.fonts.ready);
    await sleep(500);
    const paint = await page.evaluate(
      () => performance.getEntriesByName("first-contentful-paint")[0]?.startTime ?? NaN,
    );
    const shift = Number(await page.evaluate("shift"));
    await page.close();
    return { paint, shift };
  }

  const turns = await repeat(15, async () => ({
    app: await visit("/"),
    bare: await visit("/bare"),
  }));
  report("Web, first contentful paint on slow 4G at 4× slower", {
    value: median(turns.map(({ app }) => app.paint)),
    unit: "ms",
    baseline: ["a one-button page", median(turns.map(({ bare }) => bare.paint))],
    ratio: 2.5,
  });
  report("Web, layout shift in that load, at worst", {
    value: Math.max(...turns.map(({ app }) => app.shift)),
    unit: "CLS",
    baseline: ["a one-button page", Math.max(...turns.map(({ bare }) => bare.shift))],
    limit: 0.01,
  });
}).finally(() => server.close());
