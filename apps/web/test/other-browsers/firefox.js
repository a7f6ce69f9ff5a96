import puppeteer from "puppeteer-core";
import { findProgram } from "./programs.js";

/** Firefox would otherwise call its makers at every start. */
const OFFLINE = {
  "app.update.enabled": false,
  "browser.safebrowsing.downloads.enabled": false,
  "browser.safebrowsing.malware.enabled": false,
  "browser.safebrowsing.phishing.enabled": false,
  "dom.push.connection.enabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
};

/** Firefox, driven by Puppeteer. */
export async function openFirefox() {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findProgram("firefox-esr", "firefox"),
    extraPrefsFirefox: OFFLINE,
    env: {
      ...process.env,
      MOZ_DISABLE_NONLOCAL_CONNECTIONS: "1",
      MOZ_REMOTE_SETTINGS_DEVTOOLS: "1",
    },
    defaultViewport: { width: 1280, height: 720 },
  });
  const page = await browser.newPage();
  return {
    visit: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (code) => page.evaluate(code),
    click: (xpath) => page.click(`xpath/${xpath}`),
    upload: async (xpath, path) => (await page.$(`xpath/${xpath}`)).uploadFile(path),
    close: () => browser.close(),
  };
}
