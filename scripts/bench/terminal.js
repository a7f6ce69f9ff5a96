// @ts-check
import { PROGRAM, tempFolder } from "../../apps/tui/test/terminal.js";
import { compare, percentile, repeat, report, time } from "./measure.js";
import { GAME_KEYS, launch, playKey, timedNode } from "./timed-terminal.js";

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
