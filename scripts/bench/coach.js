// @ts-check
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { Coach, positionOf } from "../../packages/coach/dist/index.js";
import { advise } from "../../packages/controller/dist/advice.js";
import { reviewPage } from "../../packages/controller/dist/index.js";
import { makeRecord, parseRecord, replayRecord } from "../../packages/core/dist/index.js";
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

const solves = await repeat(3, () =>
  alone(
    `const { solve } = await import(${url("../../packages/coach/dist/solve.js")})`,
    "solve()[0]",
  ),
);
const plain = alone(
  `const { solvePlainly } = await import(${url("./plain-solver.js")})`,
  "solvePlainly()",
);
if (solves.some(({ value }) => Math.abs(value - plain.value) > 1e-6))
  throw new Error("The solvers disagree.");
const solveMs = median(solves.map(({ ms }) => ms));
report("Coach, full solve", {
  value: solveMs / 1000,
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

const firsts = await repeat(7, () =>
  alone(
    `const { Coach } = await import(${url("../../packages/coach/dist/index.js")});
     const { advise } = await import(${url("../../packages/controller/dist/advice.js")});
     const { readFileSync } = await import("node:fs"); const asked = performance.now()`,
    `(advise(new Coach(readFileSync(new URL(${url(TABLE)}))), { dice: [1, 1, 3, 4, 6], rollsLeft: 2, used: [], singles: 0 }), performance.now() - asked)`,
  ),
);
report("Coach, first hint", {
  value: median(firsts.map(({ value }) => value)),
  unit: "ms",
  baseline: ["full solve", solveMs],
  limit: 100,
});

const coach = new Coach(table);
const games = await repeat(300, (index) => longGame(`bench ${index}`));
/** @type {[string, number]} */
const reading = [
  "reading a game",
  median(
    await repeat(games.length, (index) =>
      ((text) => time(() => parseRecord(text)))(makeRecord(games[index] ?? { rounds: [] })),
    ),
  ),
];

// Each hint is for another round than the last, so nothing is reused, and for a first roll, which has most to explain.
const hints = [];
const reviews = [];
for (const [index, game] of games.entries()) {
  const engine = replayRecord({
    ...game,
    rounds: game.rounds.slice(0, index % game.rounds.length),
  });
  engine.rollDice();
  hints.push(await time(() => advise(coach, positionOf(engine))));
  reviews.push(await time(() => reviewPage(coach, game)));
}
report("Coach, a hint with its reason", {
  value: median(hints),
  unit: "ms",
  baseline: reading,
  limit: 1,
});
report("Coach, a review with its opponent", {
  value: median(reviews),
  unit: "ms",
  baseline: reading,
  limit: 10,
});
