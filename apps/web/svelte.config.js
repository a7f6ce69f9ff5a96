import { readFileSync, writeFileSync } from "node:fs";
import adapterStatic from "@sveltejs/adapter-static";

/**
 * The static adapter, with Kit's inline start-up script moved to a file of its own. A host can then
 * send `script-src 'self'` without knowing the script's hash.
 * @returns {import("@sveltejs/kit").Adapter}
 */
function withoutInlineScript() {
  const adapter = adapterStatic();
  return {
    ...adapter,
    async adapt(builder) {
      await adapter.adapt(builder);
      const html = readFileSync("build/index.html", "utf8");
      const [tag, code] = /<script>(.*?)<\/script>/s.exec(html) ?? [];
      if (!tag || !code) throw new Error("index.html has no inline script to move.");
      const name = `start-${builder.config.kit.version.name}.js`;
      writeFileSync(`build/${name}`, code);
      writeFileSync("build/index.html", html.replace(tag, `<script src="./${name}"></script>`));
    },
  };
}

/** @type {import("@sveltejs/kit").Config} */
export default {
  kit: {
    adapter: withoutInlineScript(),
    csp: { directives: { "default-src": ["self"], "base-uri": ["none"], "object-src": ["none"] } },
  },
};
