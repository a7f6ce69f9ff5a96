import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";
import { serve } from "./server.js";

/** @typedef {import("@playwright/test").Page} Page */

const NAMES = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
  "chrome.exe",
];

/** How to launch the Chromium or Chrome that CHROME_PATH names, or the first on PATH. */
export function launchOptions() {
  const { CHROME_PATH, PATH = "" } = process.env;
  const candidates = CHROME_PATH
    ? [CHROME_PATH]
    : PATH.split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  const executablePath = candidates.find(existsSync);
  if (executablePath) return { executablePath };
  console.error(
    `${CHROME_PATH ? `CHROME_PATH names ${CHROME_PATH}, which does not exist.` : "No Chromium or Chrome is on PATH."}\n` +
      "Install one (on Debian: sudo apt-get install chromium), or set CHROME_PATH to its executable.",
  );
  process.exit(1);
}

/**
 * Lends a script a page, and the address of the built app.
 * @param {import("@playwright/test").BrowserContextOptions} options
 * @param {(page: Page, url: string) => Promise<void>} use
 */
export async function withPage(options, use) {
  const browser = await chromium.launch(launchOptions());
  const server = await serve();
  try {
    await use(await browser.newPage(options), server.url);
  } finally {
    await browser.close();
    server.stop();
  }
}
