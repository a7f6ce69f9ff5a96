// @ts-check
// Bundles the command as one file. Node starts CommonJS sooner than a module.
import { cpSync, rmSync, writeFileSync } from "node:fs";
import { builtinModules } from "node:module";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { publicAddress } from "../../scripts/address.js";
import { licencesOf } from "../../scripts/licences.js";
import { manifest } from "../../scripts/pnpm.js";

const address = publicAddress();
rmSync("dist", { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: ["src/main.ts"],
  outfile: "dist/poker-dice.cjs",
  bundle: true,
  minify: true,
  // For "node", @exodus/bytes would bring 180 kB in place of the TextDecoder that Node has.
  platform: "neutral",
  conditions: ["browser"],
  mainFields: ["module", "main"],
  format: "cjs",
  target: "node20",
  banner: { js: "#!/usr/bin/env node" },
  metafile: true,
  define: {
    VERSION: JSON.stringify(manifest.version),
    ADDRESS: JSON.stringify(address) ?? "undefined",
  },
  // blessed asks for its whole index, every widget included, to measure a tab. No tab reaches it.
  external: ["../", "node:*", ...builtinModules],
});

cpSync(fileURLToPath(import.meta.resolve("@poker-dice/coach/table.bin")), "dist/table.bin");
writeFileSync("dist/licences.txt", licencesOf(Object.keys(metafile.inputs)));
