// @ts-check
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";

const SAVED = new URL("../.poker-dice-url", import.meta.url);

/**
 * The folder from which the web app will be served, with its last slash, if POKER_DICE_URL says.
 * A value that cannot be one ends the build.
 * @returns {string | undefined}
 */
export function publicAddress() {
  const text = process.env.POKER_DICE_URL?.trim();
  if (!text) return undefined;
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol))
    return url.origin + url.pathname.replace(/(\/index\.html|\/*)$/, "/");
  console.error(
    `POKER_DICE_URL must be an http or https address, such as https://example.com/dice/, not ${JSON.stringify(text)}.`,
  );
  process.exit(1);
}

/** Saves POKER_DICE_URL if it is set, and otherwise sets it to the saved one. */
export function rememberAddress() {
  if (process.env.POKER_DICE_URL !== undefined) {
    const address = publicAddress();
    if (address) writeFileSync(SAVED, `${address}\n`);
    else rmSync(SAVED, { force: true });
  } else if (existsSync(SAVED)) {
    process.env.POKER_DICE_URL = readFileSync(SAVED, "utf8");
    console.error(`Building for ${publicAddress()}, as .poker-dice-url says.`);
  }
}
