import { sveltekit } from "@sveltejs/kit/vite";
import { defineConfig } from "vite";
import { licencesOf } from "../../scripts/licences.js";

/** @type {import("vite").Plugin} */
const licences = {
  name: "licences",
  generateBundle(_, bundle) {
    const modules = Object.values(bundle).flatMap((file) =>
      file.type === "chunk" ? file.moduleIds : [],
    );
    this.emitFile({ type: "asset", fileName: "licences.txt", source: licencesOf(modules) });
  },
};

/**
 * A strict content security policy blocks the style attribute on Kit's route announcer.
 * app.css hides that element instead.
 * @type {import("vite").Plugin}
 */
const unstyledAnnouncer = {
  name: "unstyled-announcer",
  enforce: "pre",
  transform: (code, id) =>
    id.endsWith("root.svelte")
      ? code.replace(/(id="svelte-announcer"[^>]*?) style="[^"]*"/, "$1")
      : undefined,
};

export default defineConfig({
  plugins: [unstyledAnnouncer, sveltekit(), licences],
  // That policy blocks data: URLs too.
  build: { assetsInlineLimit: 0 },
  // The coach's table lies outside this app.
  server: { fs: { allow: ["../../packages"] } },
});
