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

export default defineConfig(({ isSsrBuild }) => ({
  plugins: [unstyledAnnouncer, sveltekit(), licences],
  build: {
    // That policy blocks data: URLs too.
    assetsInlineLimit: 0,
    // All that the start needs is one script, which gzips better, and one stylesheet to wait for.
    rolldownOptions: isSsrBuild
      ? {}
      : { output: { codeSplitting: { groups: [{ name: "start", tags: ["$initial"] }] } } },
  },
  // The coach's table lies outside this app.
  server: { fs: { allow: ["../../packages"] } },
}));
