// @ts-check
// Builds the apps when npm packs this checkout or installs it from git.
import { lstatSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { basename, join } from "node:path";
import { manifest, pnpm, underPnpm } from "./pnpm.js";

// `pnpm install` runs this too, and so does the `npm install` that npm runs inside a git clone.
// Building from either would come back here without end.
if (underPnpm || process.env._PACOTE_NO_PREPARE_) process.exit(0);

repairGlobalLink();

// npm passes its own flags on, and they would steer the npx below.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_config_(global|prefix|location|force|dry_run)$/i.test(name),
  ),
);
// Standard output is npm's: `npm pack` prints the tarball's name there.
const run = (/** @type {string[]} */ ...args) => pnpm(args, { env, stdio: ["ignore", 2, 2] });
process.exit(run("install", "--frozen-lockfile") || run("run", "build"));

/**
 * That inner install inherits --global, and links the temporary clone where the package is to go.
 * Left alone, the package is unpacked through the link and deleted with the clone.
 */
function repairGlobalLink() {
  const prefix = process.env.npm_config_global_prefix;
  if (!prefix || !basename(process.cwd()).startsWith("git-clone")) return;
  const target = join(
    prefix,
    process.platform === "win32" ? "" : "lib",
    "node_modules",
    manifest.name,
  );
  if (
    lstatSync(target, { throwIfNoEntry: false })?.isSymbolicLink() &&
    realpathSync(target) === realpathSync(".")
  ) {
    unlinkSync(target);
    mkdirSync(target);
  }
}
