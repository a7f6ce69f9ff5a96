// The Playbook against perfect play under the assignment's rules. Other rules may need another card.
import { PokerDice, SINGLES } from "@poker-dice/core";
import { describe, expect, test } from "vitest";
import { course, examine } from "../../test/course.js";
import { at, coach, only, review } from "../../test/positions.js";
import { byTheBook, PLAYBOOK } from "../index.js";
import { compare, newcomer, soundRule } from "../teaching.js";

test.each(PLAYBOOK)("the move in the example of $id is near best", ({ id, example }) => {
  expect(soundRule(example, coach.rank(example))?.rule).toBe(id);
});

test("the card plays at 270 or more, and every rule has its turn", () => {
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
  expect(used.size).toBe(PLAYBOOK.length);
}, 60_000);

test("it explains three quarters of what the newcomer loses", () => {
  const { strength, share } = examine(newcomer, 200);
  expect(Math.abs(strength - 217)).toBeLessThan(5);
  expect(share).toBeGreaterThan(0.75);
}, 60_000);

test("a pupil gains from each of its first seven lessons, and passes 260", () => {
  const strengths = [...course(7, 300)].map(({ strength }) => strength);
  expect(strengths).toHaveLength(8);
  strengths.slice(1).forEach((strength, at) => expect(strength).toBeGreaterThan(strengths[at]));
  expect(strengths.at(-1)).toBeGreaterThan(260);
}, 120_000);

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

describe("comparing two choices", () => {
  const choice = (text) =>
    /^\d+$/.test(text) ? { hold: [...text].map(Number) } : { category: text };
  const needsFours = { ...only("fours", "three-of-a-kind", "chance"), singles: 51 };

  test.each([
    [
      at("12444", 0, needsFours),
      "fours",
      "three-of-a-kind",
      { kind: "bonus", how: "earns", category: "fours", short: 12 },
    ],
    [at("14466", 2, needsFours), "44", "66", { kind: "bonus", how: "builds", category: "fours" }],
    [
      at("12346", 0, { ...only("fours", "five-of-a-kind"), singles: 51 }),
      "five-of-a-kind",
      "fours",
      { kind: "bonus", how: "saves", category: "fours" },
    ],
    [
      at("22333", 2),
      "333",
      "full-house",
      { kind: "keep-open", category: "full-house", fallback: false },
    ],
    [
      at("34556", 2),
      "55",
      "3456",
      { kind: "keep-open", category: "small-straight", fallback: true },
    ],
    [at("12446", 0), "ones", "chance", { kind: "no-other-use", category: "ones", saved: "chance" }],
    [
      at("11226", 2, only(...SINGLES, "full-house")),
      "1122",
      "22",
      { kind: "odds", category: "full-house", chance: expect.closeTo(5 / 9, 9) },
    ],
    [
      at("23455", 1, only("large-straight")),
      "2345",
      "234",
      { kind: "last-rounds", chance: expect.closeTo(1 / 3, 9), against: expect.closeTo(1 / 9, 9) },
    ],
    [
      at("12356", 1, only("chance")),
      "56",
      "356",
      {
        kind: "points",
        category: "chance",
        points: expect.closeTo(21.5, 9),
        against: expect.closeTo(21, 9),
      },
    ],
  ])("finds the cause (%#)", (position, better, worse, cause) => {
    const comparison = compare(coach, position, choice(better), choice(worse));
    expect(comparison.cost).toBeGreaterThan(0);
    expect(comparison.cause).toMatchObject(cause);
  });

  test("gives the bonus its exact share", () => {
    const position = at("12444", 0, { ...only("fours", "chance"), singles: 51 });
    const { better } = compare(coach, position, choice("fours"), choice("chance"));
    expect([better.now, better.bonus, better.later]).toEqual(
      [12, 35, 70 / 3].map((part) => expect.closeTo(part, 3)),
    );
  });

  test("the parts add up to the cost, and a settled bonus has no share", () => {
    let settled = 0;
    coach.measure(
      (position) => {
        const [options, played] = [coach.rank(position), byTheBook(position).choice];
        const { cost, now, bonus, later, worse } = compare(
          coach,
          position,
          options[0],
          options.at(-1),
        );
        expect(cost).toBe(options[0].expected - options.at(-1).expected);
        expect(now + bonus + later).toBeCloseTo(cost, 9);
        expect(worse.bonus).toBeGreaterThan(-0.001);
        expect(worse.bonus).toBeLessThan(PokerDice.BONUS + 0.001);
        if (position.singles >= PokerDice.BONUS_THRESHOLD) {
          expect(worse.bonus).toBeCloseTo(0, 9);
          settled++;
        }
        return played;
      },
      { games: 10 },
    );
    expect(settled).toBeGreaterThan(0);
  }, 60_000);

  test("refuses an illegal choice", () => {
    expect(() => compare(coach, at("12444", 0), choice("fours"), choice("44"))).toThrow(
      "not a legal choice",
    );
  });
});
