// @ts-check
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";

const root = new URL("..", import.meta.url);

/** @type {{ name: string, version: string, packageManager: string, engines: { node: string } }} */
export const manifest = JSON.parse(readFileSync(new URL("package.json", root), "utf8"));

/** Whether pnpm, and not npm, started this script. */
export const underPnpm = process.env.npm_config_user_agent?.startsWith("pnpm") ?? false;

/**
 * Runs the project's pnpm, through npx if need be: turbo cannot find one that corepack runs.
 * Nor can it start one whose install script has not run, and npm 12 runs that only when told to.
 * Standard input is left for whatever runs next.
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 * @returns {number} The exit status.
 */
export function pnpm(args, options) {
  // The build's tools need `require` to load modules, which came with 20.19 and 22.12.
  if (!process.features.require_module) {
    console.error(
      `Poker Dice needs Node ${manifest.engines.node}, and this is ${process.version}.`,
    );
    return 1;
  }
  const words = underPnpm
    ? ["pnpm", ...args]
    : ["npx", "--yes", "--allow-scripts=pnpm", manifest.packageManager, ...args];
  // On Windows both are batch files. Node quotes the words for cmd, which `shell: true` would not.
  const [program = "", ...rest] =
    process.platform === "win32" ? ["cmd.exe", "/d", "/c", ...words] : words;
  const { status } = spawnSync(program, rest, {
    cwd: root,
    stdio: ["ignore", "inherit", "inherit"],
    ...options,
    // Those who only want to play have not chosen turbo, so it must not report on them.
    env: { ...(options?.env ?? process.env), TURBO_TELEMETRY_DISABLED: "1" },
  });
  return status ?? 1;
}
