// @ts-check
// Redraws the pictures in docs/images and the web app's icons and link preview, from the built programs.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { cleanUp, startGame } from "../apps/tui/test/terminal.js";
import { withPage } from "../apps/web/test/browser.js";
import { learningPicture } from "./learning-picture.js";
import { movingPicture } from "./moving-picture.js";
import { terminalHtml } from "./terminal-picture.js";

/** @param {string} path */
const inRoot = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const SEED = "vereko";
/** The keys for three rounds, then Four of a Kind with three dice held. */
const OPENING = "r1235r\nr12r5r\nr45r\nr145r";

await withPage(
  { viewport: { width: 1280, height: 720 }, reducedMotion: "reduce" },
  async (page, url) => {
    await page.goto(`${url}?seed=${SEED}`);
    await page.getByLabel("Total score").waitFor();
    for (const key of OPENING)
      for (const name of key === "\n" ? ["ArrowDown", "Enter"] : [key])
        await page.keyboard.press(name);
    // The keys are still being played.
    await page.getByRole("heading", { name: "Round 4" }).waitFor();
    await page.getByRole("status").getByText("1 roll left").waitFor();
    await page.getByRole("heading", { name: "Poker Dice" }).click();
    await page.screenshot({ path: inRoot("docs/images/web.png") });
    await page.setViewportSize({ width: 1200, height: 630 });
    await page.screenshot({ path: inRoot("apps/web/static/preview.jpg"), quality: 80 });

    const game = await startGame(["--seed", SEED], { cols: 140, rows: 32 });
    game.type(OPENING);
    await game.see(/Round 4[^]*Four of a Kind!/);
    await page.goto("about:blank");
    await page.setContent(terminalHtml(game.emulator));
    await page.locator("pre").screenshot({ path: inRoot("docs/images/terminal.png") });
    cleanUp();

    await page.setContent(
      `<style>body { margin: 0 } svg { display: block }</style>${readFileSync(inRoot("apps/web/static/icon.svg"), "utf8")}`,
    );
    for (const size of [192, 512]) {
      await page.setViewportSize({ width: size, height: size });
      await page.screenshot({ path: inRoot(`apps/web/static/icon-${size}.png`) });
    }
  },
);

await movingPicture(inRoot("docs/images/round.png"));
await learningPicture(inRoot("docs/images/learning.png"));
