// Perfect play under the assignment's rules, in literal figures. After a change to the rules, renew
// every figure here from what the failures print, and par in the docs.
import { gzipSync } from "node:zlib";
import { beforeAll, expect, test } from "vitest";
import { at, coach, file, name, only, review } from "../test/positions.js";
import { usedBits } from "./position.js";
import { solve } from "./solve.js";
import { stateIndex } from "./states.js";
import { parseSolution } from "./solution.js";

const allBut = (open) => usedBits(only(open).used);
let table;
beforeAll(() => void (table = solve()), 60_000);

// From an independent solver.
test.each([
  ["an empty card", 0, 0, 280.683267],
  ["only Chance open", allBut("chance"), 0, 23.333333],
  ["only Five of a Kind open", allBut("five-of-a-kind"), 0, 2.301432],
  ["only Sixes open, Singles at 45", allBut("sixes"), 45, 25.058639],
])("the value of %s", (_, used, singles, value) => {
  expect(table[stateIndex(used, singles)]).toBeCloseTo(value, 6);
});

test("236,927 states differ; the table adds the full card, and states with no bonus to play for", () => {
  expect(table).toHaveLength(236_927 + 1 + 22 * 128);
});

test("the built table is within 0.00025 of exact everywhere, in at most 300 kB gzipped", () => {
  const worst = parseSolution(file).reduce(
    (most, value, index) => Math.max(most, Math.abs(value - table[index])),
    0,
  );
  expect(worst).toBeLessThan(0.00025);
  expect(gzipSync(file).length).toBeLessThanOrEqual(300_000);
});

// From an independent solver. The first of each is the best.
test.each([
  ["11666", 2, { "hold 666": 287.8294, "hold 1666": 285.397, "full-house": 281.3653 }],
  ["11346", 1, { "hold 11": 273.505, "hold 34": 272.6205 }],
  ["66661", 0, { sixes: 294.7764, "four-of-a-kind": 285.9147 }],
])("%s with %d rolls left", (dice, rollsLeft, values) => {
  const options = coach.rank(at(dice, rollsLeft));
  expect(name(options[0])).toBe(Object.keys(values)[0]);
  for (const [choice, value] of Object.entries(values)) {
    expect(options.find((option) => name(option) === choice).expected).toBeCloseTo(value, 3);
  }
});

test("counts the bonus only while it is still to come", () => {
  const value = (singles) => coach.rank(at("66612", 0, { ...only("sixes"), singles }))[0].expected;
  expect([44, 45, 62, 63, 70].map(value)).toEqual([18, 53, 53, 18, 18]);
});

test("a review names what was played, what was best and the cost", () => {
  expect(review("11666 = full house").decisions).toMatchObject([
    {
      round: 1,
      roll: 1,
      played: { category: "full-house" },
      best: { hold: [6, 6, 6] },
      lost: expect.closeTo(6.464, 2),
      mistake: true,
    },
  ]);
});

test.each([
  ["11[345]", 0.037, false],
  ["[1122]3", 0.059, true],
])("holding %s costs %d, and only from 0.05 is that a mistake", (roll, lost, mistake) => {
  const { decisions } = review(`66666 / ${roll} / ${roll}`);
  expect(decisions[1]).toMatchObject({ lost: expect.closeTo(lost, 2), mistake });
});
