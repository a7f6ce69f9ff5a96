// @ts-check
// Prints the Playbook's figures in docs/coach.md. After `npm run build`: node scripts/playbook/figures.js
import { byTheBook } from "../../packages/coach/dist/index.js";
import { newcomer, pupil } from "../../packages/coach/dist/teaching.js";
import { coach, course, examine, HABITS } from "../../packages/coach/test/course.js";

const GAMES = 5000;
const GAMES_A_LESSON = 1000;
const LESSONS = 12;

const book = coach.measure((position) => byTheBook(position).choice, { games: GAMES });
console.log(`The Playbook: ${book.strength.toFixed(1)} ± ${book.standardError.toFixed(2)}`);

const { strength, share, costs } = examine(newcomer, GAMES);
console.log(`The newcomer: ${strength.toFixed(1)}, with ${(100 * share).toFixed(0)}% explained`);

console.log("\nThe pupil, after each lesson");
for (const step of course(LESSONS, GAMES_A_LESSON))
  console.log(step.strength.toFixed(1), step.rule ?? "");

console.log("\nWhat a rule costs the newcomer, and what it gains as the only lesson");
/** @param {string[]} rules */
const strengthWith = (...rules) =>
  coach.measure(pupil([...HABITS, ...rules]), { games: GAMES_A_LESSON }).strength;
const before = strengthWith();
for (const [rule, cost] of costs.filter(([, cost]) => cost >= 1))
  console.log(cost.toFixed(1), (strengthWith(rule) - before).toFixed(1), rule);
