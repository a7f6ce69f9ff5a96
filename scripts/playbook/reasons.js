// @ts-check
// Prints how often each kind of fact explains a mistake. After `pnpm build`: node scripts/playbook/reasons.js
import { gradeOf } from "../../packages/coach/dist/index.js";
import { compare, decidingFact } from "../../packages/coach/dist/teaching.js";
import { carelessPlay } from "../../packages/coach/test/careless.js";
import { coach } from "../../packages/coach/test/course.js";

const GAMES = 1000;

/** @type {Record<string, Record<string, number>>} */
const counts = {};
for (const { position, best, played, lost } of carelessPlay(GAMES)) {
  const grade = gradeOf(lost);
  if (grade === "best") continue;
  for (const kind of ["all", decidingFact(compare(coach, position, best, played)).kind]) {
    const row = (counts[kind] ??= { slip: 0, error: 0, blunder: 0 });
    row[grade] = (row[grade] ?? 0) + 1;
  }
}
console.table(counts);
