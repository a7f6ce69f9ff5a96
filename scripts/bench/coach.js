// @ts-check
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { Coach, positionOf } from "../../packages/coach/dist/index.js";
import { hintPage } from "../../packages/controller/dist/coaching/hint-page.js";
import { reviewPage } from "../../packages/controller/dist/reports.js";
import {
  makeRecord,
  parseRecord,
  PokerDice,
  replayRecord,
  seededDice,
} from "../../packages/core/dist/index.js";
import { longGame } from "./games.js";
import { compare, repeat, report, time } from "./measure.js";

const table = readFileSync(new URL("../../packages/coach/dist/table.bin", import.meta.url));
report("Coach, its solution gzipped", {
  value: gzipSync(table).length / 1000,
  unit: "kB",
  baseline: ["not gzipped", table.length / 1000],
  limit: 300,
});

const coach = new Coach(table);
const READING = { against: "reading a game", turns: 300 };

/** @param {import("../../packages/core/dist/index.js").GameRecord} game */
function timeReading(game) {
  const text = makeRecord(game);
  return time(() => parseRecord(text));
}

// Each hint is for another round than the last, so nothing is reused, and for a first roll, which has most to explain.
await compare("Coach, a hint with its reason", { ...READING, ratio: 5 }, async (turn) => {
  const game = longGame(`bench ${turn}`);
  const engine = replayRecord({ ...game, rounds: game.rounds.slice(0, turn % game.rounds.length) });
  engine.rollDice();
  return [await time(() => hintPage(coach, positionOf(engine))), await timeReading(game)];
});

await compare("Coach, a review with its opponent", { ...READING, ratio: 50 }, async (turn) => {
  const game = longGame(`bench ${turn}`);
  return [await time(() => reviewPage(coach, game)), await timeReading(game)];
});

// The bot recites perfect play, so both play the same games, and next to no time is its own.
const games = 200;
/** @type {import("../../packages/coach/dist/index.js").Choice[]} */
const choices = [];
coach.measure(
  (position) => {
    const [choice = { hold: [] }] = coach.rank(position);
    choices.push(choice);
    return choice;
  },
  { games },
);
await compare(
  `Coach, measuring ${games} games`,
  { against: "`Coach.play`", ratio: 1.5, turns: 9 },
  async () => {
    const recital = choices.values();
    return [
      await time(() => coach.measure(() => recital.next().value ?? { hold: [] }, { games })),
      await time(() =>
        repeat(games, (game) => coach.play(new PokerDice(seededDice(`d6-measure-${game + 1}`)))),
      ),
    ];
  },
);

// Both run in a new process, and a run of one game stands for the start-up.
const LIBRARY = `import { coach } from "./packages/coach/test/course.js";
  import bot from "./packages/coach/examples/commonest.js";
  coach.measure(bot, { games: Number(process.argv[1]) });`;
const COMMAND = ["apps/tui/dist/poker-dice.cjs", "measure", "packages/coach/examples/commonest.js"];

/** @param {string[]} args Node's, but for the number of games. */
async function timeGames(...args) {
  const cwd = fileURLToPath(new URL("../..", import.meta.url));
  const run = (/** @type {string} */ games) =>
    time(() => execFileSync(process.execPath, [...args, games], { cwd }));
  return (await run("1001")) - (await run("1"));
}
await compare(
  "`poker-dice measure`, 1,000 games",
  { against: "the library", ratio: 1.5, turns: 7 },
  async () => [
    await timeGames(...COMMAND, "--games"),
    await timeGames("--input-type=module", "--eval", LIBRARY),
  ],
);

// A dealer whose dice depend on each other moves the mean, though every face is equally likely.
const scores = await repeat(30_000, (index) => {
  const game = new PokerDice(seededDice(`d6-measure-${index + 1}`));
  coach.play(game);
  return game.getScore();
});
const mean = scores.reduce((sum, score) => sum + score) / scores.length;
const variance = scores.reduce((sum, score) => sum + (score - mean) ** 2, 0) / (scores.length - 1);
report("Perfect play's mean over 30,000 fair games, off par by", {
  value: Math.abs(mean - coach.review({ rounds: [] }).par),
  unit: "points",
  baseline: ["a standard error", Math.sqrt(variance / scores.length)],
  ratio: 3,
});
