// @ts-check
// The README's first picture: a round on a phone, as an animated PNG.
import { writeFileSync } from "node:fs";
import UPNG from "upng-js";
import { withPage } from "../apps/web/test/browser.js";

const viewport = { width: 360, height: 640 };
/** The page runs this many times slower, so that screenshots can keep up with it. */
const SLOWER = 12;
const FRAME_MS = 50;
const MAX_BYTES = 1_000_000;

/** @param {string} path */
export function movingPicture(path) {
  return withPage({ viewport, hasTouch: true, isMobile: true }, async (page, url) => {
    await page.addInitScript((slower) => {
      const now = performance.now.bind(performance);
      performance.now = () => now() / slower;
    }, SLOWER);
    await page.goto(`${url}?seed=vereko`);
    await page.getByLabel("Total score").waitFor();
    await page.evaluate(() => document.fonts.ready);
    const session = await page.context().newCDPSession(page);
    await session.send("Animation.enable");
    await session.send("Animation.setPlaybackRate", { playbackRate: 1 / SLOWER });

    /** @type {{ png: Buffer, ms: number }[]} */
    const frames = [];
    /** Taps a button, films what moves for `ms`, and then rests. @param {RegExp} name @param {number} ms @param {number} rest */
    async function film(name, ms, rest) {
      await page.getByRole("button", { name }).dispatchEvent("click");
      const start = Date.now();
      for (let at = FRAME_MS; at <= ms; at += FRAME_MS) {
        await page.waitForTimeout(Math.max(0, start + at * SLOWER - Date.now()));
        frames.push({
          png: await page.screenshot(),
          ms: FRAME_MS + (at + FRAME_MS > ms ? rest : 0),
        });
      }
    }

    frames.push({ png: await page.screenshot(), ms: 900 });
    await film(/^Roll/, 1250, 400);
    for (const die of [1, 2, 3, 5]) await film(new RegExp(`^Die ${die}`), 150, 60);
    await film(/^Roll/, 2500, 300);
    await film(/^Five of a Kind/, 950, 1500);

    const pixels = frames.flatMap(({ png }) =>
      UPNG.toRGBA8(UPNG.decode(new Uint8Array(png).buffer)),
    );
    const delays = frames.map(({ ms }) => ms);
    const picture = UPNG.encode(pixels, viewport.width, viewport.height, 128, delays);
    if (picture.byteLength > MAX_BYTES)
      throw new Error(`${path} would take ${picture.byteLength} bytes.`);
    writeFileSync(path, new Uint8Array(picture));
  });
}
