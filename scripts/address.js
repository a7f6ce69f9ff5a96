// @ts-check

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
