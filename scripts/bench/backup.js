// @ts-check
// Takes some minutes, so it runs only when named: `pnpm bench backup`.
import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { environment, PROGRAM, tempFolder } from "../../apps/tui/test/terminal.js";
import { storedGames } from "./games.js";
import { report } from "./measure.js";

const [FEW, MANY] = [10_000, 100_000];
/** Ten times the games may cost ten times as much, and half as much again for noise. */
const RATIO = (1.5 * MANY) / FEW;
const TELL_MEMORY = `data:text/javascript,process.on("exit", () => console.error(process.resourceUsage().maxRSS))`;

/** @param {string} home @param {string[]} args */
function measure(home, ...args) {
  const start = performance.now();
  const { status, stderr } = spawnSync(
    process.execPath,
    ["--import", TELL_MEMORY, PROGRAM, ...args],
    {
      env: environment(home),
      encoding: "utf8",
    },
  );
  if (status !== 0) throw new Error(stderr);
  return { s: (performance.now() - start) / 1000, MB: Number(stderr) / 1024 };
}

/** @param {number} count */
function roundTrip(count) {
  const home = tempFolder();
  mkdirSync(join(home, "data/games"), { recursive: true });
  for (const [key, text] of storedGames(count)) writeFileSync(join(home, "data", key), text);
  const file = join(home, "backup.json");
  return { export: measure(home, "export", file), import: measure(tempFolder(), "import", file) };
}

const [few, many] = [roundTrip(FEW), roundTrip(MANY)];
for (const command of /** @type {const} */ (["export", "import"]))
  for (const [figure, unit] of /** @type {const} */ ([
    ["time", "s"],
    ["peak memory", "MB"],
  ]))
    report(`Backup, ${command} of 100,000 games, ${figure}`, {
      value: many[command][unit],
      unit,
      baseline: ["10,000 games", few[command][unit]],
      ratio: RATIO,
    });
