// @ts-check
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { PROGRAM, tempFolder } from "../../apps/tui/test/terminal.js";
import { median, percentile, repeat, report, time } from "./measure.js";
import { GAME_KEYS, launch, playKey, timedNode } from "./timed-terminal.js";

const IDLE_MS = 5000;
const GAMES = 11;
/** The least that a stored move takes: it flushes a file to the disk before it answers. */
const ECHO = [
  "-e",
  `process.stdin.setRawMode(true).on("data", (key) => {
    fs.writeFileSync("next", key, { flush: true });
    fs.renameSync("next", "kept");
    process.stdout.write("!");
  });
  console.log("ready")`,
];

const home = tempFolder();
// In turns, so that a busy moment slows both alike.
const launches = await repeat(31, async () => ({
  bare: await time(() => timedNode(["-e", "0"], home).terminal.exited),
  game: await launch(home),
}));
report("Terminal, launch to first frame", {
  value: median(launches.map(({ game }) => game)),
  unit: "ms",
  baseline: ["`node -e 0`", median(launches.map(({ bare }) => bare))],
  ratio: 3,
});

const echo = timedNode(ECHO);
await echo.until("ready");
const player = timedNode([PROGRAM], home);
await player.until();
const keys = await repeat(GAMES * GAME_KEYS.length, async (index) => ({
  echo: await echo.answer("x", "!"),
  redraw: await playKey(player, index),
}));
await player.stop();
report("Terminal, key to redraw, p99", {
  value: percentile(
    keys.map(({ redraw }) => redraw),
    0.99,
  ),
  unit: "ms",
  baseline: [
    "Node storing and echoing a key",
    percentile(
      keys.map(({ echo }) => echo),
      0.99,
    ),
  ],
  ratio: 8,
});

/** Resident megabytes and CPU milliseconds so far, from Linux's /proc. @param {ReturnType<typeof timedNode>} node */
function usage({ terminal: { child } }) {
  const kilobytes = Number(
    /VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, "utf8"))?.[1],
  );
  const [user, system] = readFileSync(`/proc/${child.pid}/stat`, "utf8").split(" ").slice(13, 15);
  return { megabytes: kilobytes / 1024, cpu: (Number(user) + Number(system)) * 10 };
}

if (process.platform === "linux") {
  const game = timedNode([PROGRAM], home);
  await game.until();
  await repeat(GAME_KEYS.length, (index) => playKey(game, index));
  for (const key of "rhy") await game.answer(key);
  await sleep(500);
  report("Terminal, memory after a game and a hint", {
    value: usage(game).megabytes,
    unit: "MB",
    baseline: ["bare Node", usage(echo).megabytes],
    ratio: 2,
  });
  // V8 tidies its heap once, at some time in the first minute of quiet.
  await sleep(75_000);
  const before = { game: usage(game).cpu, echo: usage(echo).cpu };
  await sleep(IDLE_MS);
  report("Terminal, CPU in 5 idle seconds", {
    value: usage(game).cpu - before.game,
    unit: "ms",
    baseline: ["bare Node", usage(echo).cpu - before.echo],
    limit: 0,
  });
}
