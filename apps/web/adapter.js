import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import adapterStatic from "@sveltejs/adapter-static";
import { publicAddress } from "../../scripts/address.js";

/** Dotfiles, which a host may hide; what the worker gets in other ways; and what play never loads. */
const NO_DIGEST =
  /(^|\/)(\..*|index\.html|service-worker\.js|preview\.jpg|licences\.txt|version\.json)$/;

/**
 * The static adapter, followed by what makes its files fit for any host.
 * @returns {import("@sveltejs/kit").Adapter}
 */
export function adapter() {
  const address = publicAddress();
  const inner = adapterStatic();
  return {
    ...inner,
    async adapt(builder) {
      await inner.adapt(builder);
      moveInlineScript(`start-${builder.config.kit.version.name}.js`);
      putStylesheetFirst();
      if (address) addPreviewPicture(address);
      giveWorkerDigests();
    },
  };
}

/**
 * A host can then send `script-src 'self'` without knowing the hash of Kit's start-up script.
 * @param {string} name
 */
function moveInlineScript(name) {
  edit("index.html", (html) => {
    const [tag, code] = /<script>(.*?)<\/script>/s.exec(html) ?? [];
    if (!tag || !code) throw new Error("index.html has no inline script to move.");
    writeFileSync(`build/${name}`, code);
    return html.replace(tag, `<script src="./${name}"></script>`);
  });
}

/** The table needs only the stylesheet to be painted, so the scripts must not hold that up. */
function putStylesheetFirst() {
  edit("index.html", (html) => html.replaceAll('rel="modulepreload"', '$& fetchpriority="low"'));
}

/**
 * Chats need a picture's full address. There is no `og:url`, since some would follow it and lose the seed.
 * @param {string} address
 */
function addPreviewPicture(address) {
  const picture = `${address}preview.jpg`.replace(/[&"]/g, (char) => `&#${char.charCodeAt(0)};`);
  const tags = `<meta property="og:image" content="${picture}" />
    <meta property="og:image:alt" content="Five dice on green felt, beside a paper scorecard" />
    <meta name="twitter:card" content="summary_large_image" />
    `;
  edit("index.html", (html) => html.replace('<meta name="viewport"', (next) => tags + next));
}

/** By these the service worker tells this release's files from old, missing or half-written ones. */
function giveWorkerDigests() {
  const digests = readdirSync("build", { recursive: true, encoding: "utf8" })
    .map((name) => name.replaceAll("\\", "/"))
    .filter((name) => !NO_DIGEST.test(name) && statSync(`build/${name}`).isFile())
    .map((name) => {
      const digest = createHash("sha256").update(readFileSync(`build/${name}`));
      return [name, `sha256-${digest.digest("base64")}`];
    });
  const line = `self.DIGESTS = ${JSON.stringify(Object.fromEntries(digests))};\n`;
  edit("service-worker.js", (code) => line + code);
}

/**
 * @param {string} name
 * @param {(text: string) => string} change
 */
function edit(name, change) {
  writeFileSync(`build/${name}`, change(readFileSync(`build/${name}`, "utf8")));
}
