// @ts-check
// Bundles the command as one function for launch.ts to call. Node starts CommonJS sooner than a module.
import { execFileSync } from "node:child_process";
import { cpSync, rmSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { licencesOf } from "../../scripts/licences.js";
import { manifest } from "../../scripts/pnpm.js";

/**
 * Leaves out what blessed's screen requires but we never reach: widgets, input, width tables and two
 * of Node's modules. Node would otherwise load them on every start.
 * @type {import("esbuild").Plugin}
 */
const slimBlessed = {
  name: "slim-blessed",
  setup(bundler) {
    const files = /blessed[\\/]lib[\\/](gpmclient|keys|unicode|widgets[\\/](box|element|log))\.js$/;
    const empty = () => ({ contents: "module.exports = {}" });
    bundler.onResolve({ filter: /^(assert|child_process)$/ }, ({ path, importer }) =>
      /blessed[\\/]lib/.test(importer) ? { path, namespace: "unused" } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: "unused" }, empty);
    bundler.onLoad({ filter: files }, empty);
  },
};

/** @type {import("esbuild").BuildOptions} */
const forNode = { bundle: true, minify: true, platform: "node", target: "node20" };

rmSync("dist", { recursive: true, force: true });
await build({ ...forNode, entryPoints: ["src/launch.ts"], outfile: "dist/poker-dice.cjs" });
const { metafile } = await build({
  ...forNode,
  entryPoints: ["src/main.ts"],
  outfile: "dist/main.js",
  banner: { js: "(function (require, __dirname) {" },
  footer: { js: "})" },
  metafile: true,
  define: { VERSION: JSON.stringify(manifest.version) },
  plugins: [slimBlessed],
});

cpSync(fileURLToPath(import.meta.resolve("@poker-dice/coach/table.bin")), "dist/table.bin");
writeFileSync("dist/licences.txt", licencesOf(Object.keys(metafile.inputs)));

// A round and Quit, played in a folder of its own.
const env = { ...process.env, TERM: "xterm", POKER_DICE_HOME: "dist/warm-up" };
execFileSync(process.execPath, ["warm-up.js"], { env, input: "r1r\rq", timeout: 60_000 });
rmSync(env.POKER_DICE_HOME, { recursive: true });
