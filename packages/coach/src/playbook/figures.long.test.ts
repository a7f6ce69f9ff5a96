import { expect, test } from "vitest";
import { coach, course, HABITS } from "../../test/course.js";
import { byTheBook } from "../index.js";
import { newcomer, pupil, STRENGTHS } from "../teaching.js";
import { rulesBefore } from "./book.js";

test("the Playbook plays at 273 or more, and it and the newcomer at the strengths that are quoted", () => {
  const strengthOf = (bot) => Number(coach.measure(bot, { games: 5000 }).strength.toFixed(1));
  const playbook = strengthOf((position) => byTheBook(position).choice);
  expect(playbook).toBeGreaterThanOrEqual(273);
  expect({ playbook, newcomer: strengthOf(newcomer) }).toEqual(STRENGTHS);
}, 600_000);

test("a pupil gains from each of its first twelve lessons, and passes 270", () => {
  const strengths = [...course(12, 400)].map(({ strength }) => strength);
  expect(strengths).toHaveLength(13);
  strengths.slice(1).forEach((strength, at) => expect(strength).toBeGreaterThan(strengths[at]));
  expect(strengths.at(-1)).toBeGreaterThan(270);
}, 600_000);

test.each(["live-pair", "give-up-five"])(
  "%s harms a pupil as its first lesson, and helps in its turn",
  (rule) => {
    const gain = (known) => {
      const [before, after] = [known, [...known, rule]].map(
        (rules) => coach.measure(pupil([...HABITS, ...rules]), { games: 200 }).strength,
      );
      return after - before;
    };
    expect(gain([])).toBeLessThan(0);
    expect(gain(rulesBefore(rule))).toBeGreaterThan(0);
  },
  60_000,
);
