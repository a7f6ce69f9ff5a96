// @ts-check
import { setTimeout as sleep } from "node:timers/promises";
import { PROGRAM, startGame, tempFolder } from "../../apps/tui/test/terminal.js";
import { PokerDice } from "../../packages/core/dist/index.js";
import { compare, percentile, repeat, report, time } from "./measure.js";
import { GAME_KEYS, launch, playKey, timedNode } from "./timed-terminal.js";

const GAMES = 11;
/** Longer than a tumble, or than the counting of a score. */
const AT_REST_MS = 500;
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
await compare(
  "Terminal, launch to first frame",
  { against: "`node -e 0`", ratio: 3.5, turns: 31 },
  async () => [await launch(home), await time(() => timedNode(["-e", "0"], home).terminal.exited)],
);

const echo = timedNode(ECHO);
await echo.until("ready");
const player = timedNode([PROGRAM], home);
await player.until();
const keys = await repeat(GAMES * GAME_KEYS.length, async (index) => ({
  echo: await echo.answer("x", "!"),
  redraw: await playKey(player, index),
}));
await player.stop();
report("Terminal, key to first frame, p99", {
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
  ratio: 3,
});

const roller = await startGame(["--seed", "walnut"]);
const firstFrame = Buffer.byteLength(roller.output) / 1000;
const rolls = await repeat(PokerDice.NUM_ROUNDS, async () => {
  const before = Buffer.byteLength(roller.output);
  roller.type("r");
  await sleep(AT_REST_MS);
  const bytes = Buffer.byteLength(roller.output) - before;
  roller.type("\r");
  await sleep(AT_REST_MS);
  return bytes / 1000;
});
report("Terminal, written for a roll of five dice at 80×24", {
  value: Math.max(...rolls),
  unit: "kB",
  baseline: ["the whole first frame", firstFrame],
  limit: 20,
});
