import { readFileSync } from "node:fs";
import { CATEGORIES, parseRecord, PokerDice, seededDice } from "@poker-dice/core";
import { describe, expect, test } from "vitest";
import { Coach } from "./index.js";

const coach = new Coach(readFileSync(new URL("../dist/table.bin", import.meta.url)));
const at = (dice, rollsLeft, rest) => ({
  dice: [...dice].map(Number),
  rollsLeft,
  used: [],
  singles: 0,
  ...rest,
});
const only = (...open) => ({ used: CATEGORIES.filter((category) => !open.includes(category)) });
const name = (choice) => choice.category ?? `hold ${choice.hold.join("")}`;

describe("rank", () => {
  // From an independent solver. The first of each is the best.
  test.each([
    ["11666", 2, { "hold 666": 287.8294, "hold 1666": 285.397, "full-house": 281.3653 }],
    ["11346", 1, { "hold 11": 273.505, "hold 34": 272.6205 }],
    ["66661", 0, { sixes: 294.7764, "four-of-a-kind": 285.9147 }],
  ])("%s with %d rolls left", (dice, rollsLeft, values) => {
    const options = coach.rank(at(dice, rollsLeft));
    expect(name(options[0])).toBe(Object.keys(values)[0]);
    for (const [choice, value] of Object.entries(values)) {
      expect(
        Math.abs(options.find((option) => name(option) === choice).expected - value),
      ).toBeLessThan(0.001);
    }
  });

  test("lists each legal option once: equal dice are one, and all five cannot be held", () => {
    expect(coach.rank(at("61616", 2))).toHaveLength(13 + 3 * 4 - 1);
    expect(coach.rank(at("12345", 1, only("chance")))).toHaveLength(1 + 31);
    expect(coach.rank(at("12345", 0))).toHaveLength(13);
  });

  test("scores rather than rolls on for nothing", () => {
    expect(name(coach.rank(at("44441", 2, only("four-of-a-kind")))[0])).toBe("four-of-a-kind");
  });

  test("counts the bonus only while it is still to come", () => {
    const value = (singles) =>
      coach.rank(at("66612", 0, { ...only("sixes"), singles }))[0].expected;
    expect([44, 45, 62, 63, 70].map(value)).toEqual([18, 53, 53, 18, 18]);
  });

  test.each([
    [at("111666", 2), "A hand has 5 dice, not 6."],
    [at("11667", 2), "A die shows 1 to 6, not 7."],
    [at("11666", 3), "A hand has 0 to 2 rolls left, not 3."],
    [at("11666", 2, only()), "The card is full"],
    [at("11666", 2, { used: ["ones", "ones"] }), "Ones cannot be used twice."],
    [at("11666", 2, { used: ["yacht"] }), "yacht is not a category."],
    [at("11666", 2, { singles: 5 }), "total of 5 cannot be made when no Singles category is used."],
    [
      at("11666", 2, { used: ["fours", "twos"], singles: 7 }),
      "total of 7 cannot be made from Twos, Fours.",
    ],
    [at("11666", 2, { ...only("chance"), singles: 106 }), "total of 106 cannot be made"],
  ])("refuses an impossible position (%#)", (position, message) => {
    expect(() => coach.rank(position)).toThrow(message);
  });
});

test("a hold's prospects are the chances that one can work out by hand", () => {
  const [straight] = coach.prospects(at("23455", 2, only("large-straight")), [2, 3, 4, 5]);
  expect(straight.chance).toBeCloseTo(1 - (4 / 6) ** 2, 9);
  expect(straight.points).toBeCloseTo(45, 9);
  const [sixes] = coach.prospects(at("66612", 1, only("sixes")), [6, 6, 6]);
  expect(sixes).toEqual({
    category: "sixes",
    chance: expect.closeTo(1, 9),
    points: expect.closeTo(20, 9),
  });
});

test("seeded games through the real engine average par, within sampling error", () => {
  const games = 3000;
  let sum = 0;
  for (let seed = 0; seed < games; seed++) {
    const game = new PokerDice(seededDice(`coach ${seed}`));
    coach.play(game);
    sum += game.getScore();
  }
  expect(Math.abs(sum / games - 280.68)).toBeLessThan((3 * 42) / Math.sqrt(games));
}, 60_000);

describe("review", () => {
  const review = (text) => coach.review(parseRecord(text).record);

  test("names what was played, what was best and the cost", () => {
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

  test("luck, summed roll by roll, and choices account for the whole score", () => {
    const { score, par, luck, lost, decisions } = review(
      CATEGORIES.map((category) => `1[23]46 / 23[666] / 66633 = ${category}`).join("\n"),
    );
    expect([score, decisions.length, decisions.at(-1).expected]).toEqual([108, 39, 108]);
    expect(par + luck - lost).toBeCloseTo(score, 6);
  });

  test("equal dice are interchangeable", () => {
    const [one, other] = ["[2345]5", "[234]5[5]"].map((roll) =>
      review(`${roll} / 23456 = large straight`),
    );
    expect(one).toEqual(other);
    expect(one.lost).toBe(0);
  });

  test.each([
    ["11[345]", 0.037, false],
    ["[1122]3", 0.059, true],
  ])("holding %s costs %d, and only from 0.05 is that a mistake", (roll, lost, mistake) => {
    const { decisions } = review(`66666 / ${roll} / ${roll}`);
    expect(decisions[1]).toMatchObject({ lost: expect.closeTo(lost, 2), mistake });
  });

  test("says nothing that depends on the hand still on the table", () => {
    expect(review("11[666] / 66666")).toEqual(review("11[666] / [12]666"));
    expect(review("66666")).toMatchObject({ luck: 0, lost: 0, decisions: [] });
  });
});
