// @ts-check
// Bundles the command into one CommonJS file, which Node starts sooner than a module.
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { licencesOf } from "../../scripts/licences.js";
import { manifest } from "../../scripts/pnpm.js";

/** @type {import("esbuild").Plugin} */
const slimBlessed = {
  name: "slim-blessed",
  setup(bundler) {
    bundler.onLoad({ filter: /blessed[\\/]lib[\\/](tput|unicode)\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8")
        // Look for terminfo beside the bundle.
        .replaceAll("'/../usr/", "'/terminfo/")
        // This would pull in every widget, from a function that terminal.ts replaces.
        .replace("require('../')", "{}"),
    }));
  },
};

rmSync("dist", { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: ["src/main.ts"],
  outfile: "dist/poker-dice.cjs",
  bundle: true,
  minify: true,
  metafile: true,
  platform: "node",
  target: "node20",
  define: { VERSION: JSON.stringify(manifest.version) },
  plugins: [slimBlessed],
});
cpSync("node_modules/blessed/usr/xterm-256color", "dist/terminfo/xterm-256color");
cpSync(fileURLToPath(import.meta.resolve("@poker-dice/coach/table.bin")), "dist/table.bin");
writeFileSync("dist/licences.txt", licencesOf(Object.keys(metafile.inputs)));
