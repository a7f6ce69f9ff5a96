// @ts-check
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";

const KEPT = new URL("../.poker-dice-url", import.meta.url);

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

/** Keeps the address that a build is given, and gives it to a later build that has none. */
export function keepAddress() {
  if (process.env.POKER_DICE_URL !== undefined) {
    const address = publicAddress();
    if (address) writeFileSync(KEPT, `${address}\n`);
    else rmSync(KEPT, { force: true });
  } else if (existsSync(KEPT)) {
    process.env.POKER_DICE_URL = readFileSync(KEPT, "utf8");
    console.error(`Building for ${publicAddress()}, as .poker-dice-url says.`);
  }
}
