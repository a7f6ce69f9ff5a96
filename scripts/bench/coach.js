// @ts-check
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { Coach, positionOf } from "../../packages/coach/dist/index.js";
import { advise } from "../../packages/controller/dist/coaching/advice.js";
import { reviewPage } from "../../packages/controller/dist/reports.js";
import {
  makeRecord,
  parseRecord,
  PokerDice,
  replayRecord,
  seededDice,
} from "../../packages/core/dist/index.js";
import { longGame } from "./games.js";
import { median, repeat, report, time } from "./measure.js";

/** @param {string} path */
const url = (path) => JSON.stringify(new URL(path, import.meta.url).href);
const TABLE = "../../packages/coach/dist/table.bin";

/**
 * Times an expression in a process of its own, so that it starts cold and its memory is its own.
 * @param {string} imports
 * @param {string} expression
 * @returns {{ value: number, ms: number, megabytes: number }}
 */
function alone(imports, expression) {
  const script = `const start = performance.now(); ${imports}; const value = ${expression};
    console.log(JSON.stringify({ value, ms: performance.now() - start, megabytes: process.resourceUsage().maxRSS / 1024 }))`;
  return JSON.parse(
    execFileSync(process.execPath, ["--input-type=module", "-e", script], { encoding: "utf8" }),
  );
}

const solve = () =>
  alone(
    `const { solve } = await import(${url("../../packages/coach/dist/solve.js")})`,
    "solve()[0]",
  );
// The plain solver takes over a minute, so it has one turn, between ours.
const solves = await repeat(2, solve);
const plain = alone(
  `const { solvePlainly } = await import(${url("./plain-solver.js")})`,
  "solvePlainly()",
);
solves.push(...(await repeat(2, solve)));
if (solves.some(({ value }) => Math.abs(value - plain.value) > 1e-6))
  throw new Error("The solvers disagree.");
report("Coach, full solve", {
  value: median(solves.map(({ ms }) => ms)) / 1000,
  unit: "s",
  baseline: ["plain solver", plain.ms / 1000],
  ratio: 1 / 20,
});
report("Coach, memory to solve", {
  value: median(solves.map(({ megabytes }) => megabytes)),
  unit: "MB",
  baseline: ["plain solver", plain.megabytes],
  limit: 100,
});

const table = readFileSync(new URL(TABLE, import.meta.url));
const { TABLE_SIZE } = await import("../../packages/coach/dist/states.js");
report("Coach, table gzipped", {
  value: gzipSync(table).length / 1000,
  unit: "kB",
  baseline: ["16-bit values", (TABLE_SIZE * 2) / 1000],
  limit: 300,
});

/**
 * Reports the median of some times over that of their baseline, taken in turns.
 * @param {string} name
 * @param {{ against: string, ratio: number, turns: number }} target
 * @param {(turn: number) => Promise<[ms: number, baseline: number]>} takeTurn
 */
async function compare(name, { against, ratio, turns }, takeTurn) {
  const pairs = await repeat(turns, takeTurn);
  report(name, {
    value: median(pairs.map(([ms]) => ms)),
    unit: "ms",
    baseline: [against, median(pairs.map(([, ms]) => ms))],
    ratio,
  });
}

await compare("Coach, first hint", { against: "`node -e 0`", ratio: 2, turns: 9 }, async () => [
  alone(
    `const { Coach } = await import(${url("../../packages/coach/dist/index.js")});
     const { advise } = await import(${url("../../packages/controller/dist/coaching/advice.js")});
     const { readFileSync } = await import("node:fs"); const asked = performance.now()`,
    `(advise(new Coach(readFileSync(new URL(${url(TABLE)}))), { dice: [1, 1, 3, 4, 6], rollsLeft: 2, used: [], singles: 0 }), performance.now() - asked)`,
  ).value,
  await time(() => execFileSync(process.execPath, ["-e", "0"])),
]);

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
  return [await time(() => advise(coach, positionOf(engine))), await timeReading(game)];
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
