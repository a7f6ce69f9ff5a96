// The Playbook against perfect play under the assignment's rules. Other rules may need another one.
import { PokerDice, SINGLES } from "@poker-dice/core";
import { expect, test } from "vitest";
import { course, examine } from "../../test/course.js";
import { coach, review } from "../../test/positions.js";
import { byTheBook, PLAYBOOK } from "../index.js";
import { newcomer, soundRule, STRENGTHS } from "../teaching.js";

test.each(PLAYBOOK)("the move in the example of $id is near best", ({ id, example }) => {
  expect(soundRule(example, coach.rank(example))?.rule).toBe(id);
});

test("the Playbook plays at 270 or more, and every rule has its turn", () => {
  const used = new Set();
  const { strength, standardError } = coach.measure(
    (position) => {
      const { rule, choice } = byTheBook(position);
      used.add(rule);
      return choice;
    },
    { games: 400 },
  );
  expect(strength - 3 * standardError).toBeGreaterThan(270);
  expect(Math.abs(strength - STRENGTHS.playbook)).toBeLessThan(3 * standardError);
  expect(used.size).toBe(PLAYBOOK.length);
}, 60_000);

test("it explains three quarters of what the newcomer loses", () => {
  const { strength, share } = examine(newcomer, 200);
  expect(Math.abs(strength - STRENGTHS.newcomer)).toBeLessThan(5);
  expect(share).toBeGreaterThan(0.75);
}, 60_000);

test("a pupil gains from each of its first three lessons", () => {
  const strengths = [...course(3, 150)].map(({ strength }) => strength);
  expect(strengths).toHaveLength(4);
  strengths.slice(1).forEach((strength, at) => expect(strength).toBeGreaterThan(strengths[at]));
}, 60_000);

test("three of each face make the bonus, and most games never fill Five of a Kind", () => {
  expect(SINGLES.reduce((sum, _, at) => sum + 3 * (at + 1), 0)).toBe(PokerDice.BONUS_THRESHOLD);
  const five = (position) => byTheBook(position).choice.category === "five-of-a-kind";
  let filled = 0;
  coach.measure(
    (position) => {
      if (five(position) && new Set(position.dice).size === 1) filled++;
      return byTheBook(position).choice;
    },
    { games: 100 },
  );
  expect(filled).toBeGreaterThan(0);
  expect(filled).toBeLessThan(50);
}, 60_000);

test.each([
  ["breaks the rule whose move is best", "23455 = small straight", "four-in-a-row", true],
  ["is a finer point where the book is wrong too", "33366 = full house", null, true],
  ["breaks none within half a point of the best", "66666 / [1122]3 / [1122]3", null, true],
  ["breaks none when it is best", "23456 = large straight", null, false],
])("a decision %s", (_, text, rule, mistake) => {
  const { decisions } = review(text);
  expect(decisions[text.startsWith("66666") ? 1 : 0]).toMatchObject({ rule, mistake });
});
