// @ts-check
// The newcomer's way through the Playbook, for the tests and for the docs' figures.
import { readFileSync } from "node:fs";
import { lossOf, findOption } from "../dist/decision.js";
import { Coach } from "../dist/index.js";
import { NEAR_BEST, nextToLearn, pupil, soundRule } from "../dist/teaching.js";

export const coach = new Coach(readFileSync(new URL("../dist/table.bin", import.meta.url)));

/** Its habit of taking a big hand keeps these rules already, so they keep their places in its Playbook. */
export const HABITS = ["stop", "full-house", "big-hand"];

/**
 * A strategy's strength, what each rule costs it a game, costliest first, and their share of all it loses.
 * @param {import("../dist/index.js").Strategy} strategy
 * @param {number} games
 */
export function examine(strategy, games) {
  /** @type {Map<string, number>} */
  const costs = new Map();
  let [lost, explained] = [0, 0];
  const { strength } = coach.measure(
    (position) => {
      const [choice, options] = [strategy(position), coach.rank(position)];
      const played = findOption(options, choice);
      const loss = played ? lossOf(options, played) : 0;
      const rule = loss > NEAR_BEST && soundRule(position, options)?.rule;
      lost += loss;
      if (rule) {
        explained += loss;
        costs.set(rule, (costs.get(rule) ?? 0) + loss / games);
      }
      return choice;
    },
    { games },
  );
  return { strength, costs: [...costs].sort((a, b) => b[1] - a[1]), share: explained / lost };
}

/**
 * The pupil's strength at first, and after each time that it takes up the rule that it is told to learn next.
 * @param {number} lessons
 * @param {number} games
 */
export function* course(lessons, games) {
  /** @type {string[]} */
  const learned = [];
  for (let lesson = 0; lesson <= lessons; lesson++) {
    const { strength, costs } = examine(pupil(lesson > 0 ? [...HABITS, ...learned] : []), games);
    yield { rule: learned.at(-1), strength };
    const next = nextToLearn(costs.map(([rule]) => rule).filter((rule) => !learned.includes(rule)));
    if (!next) return;
    learned.push(next);
  }
}
