import { CATEGORIES, PokerDice, ruleset } from "@poker-dice/core";
import { describe, expect, test } from "vitest";
import { at, coach, errorsOffPar, file, name, only, par, review } from "../test/positions.js";
import { Coach, gradeOf } from "./index.js";

describe("rank", () => {
  test("lists each legal option once: equal dice are one, and all five cannot be held", () => {
    expect(coach.rank(at("61616", 2))).toHaveLength(CATEGORIES.length + 3 * 4 - 1);
    expect(coach.rank(at("12345", 1, only("chance")))).toHaveLength(1 + 31);
    expect(coach.rank(at("12345", 0))).toHaveLength(CATEGORIES.length);
  });

  test("scores rather than rolls on for nothing", () => {
    expect(name(coach.rank(at("44441", 2, only("four-of-a-kind")))[0])).toBe("four-of-a-kind");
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
  expect(straight.points).toBeCloseTo(PokerDice.LARGE_STRAIGHT, 9);
  const [sixes] = coach.prospects(at("66612", 1, only("sixes")), [6, 6, 6]);
  expect(sixes).toEqual({
    category: "sixes",
    chance: expect.closeTo(1, 9),
    points: expect.closeTo(20, 9),
  });
});

test("a hundred seeded games through the real engine average par, within sampling error", () => {
  expect(errorsOffPar(100)).toBeLessThan(3);
});

describe("review", () => {
  test("luck, summed roll by roll, and choices account for the whole score", () => {
    const { score, luck, lost, decisions } = review(
      CATEGORIES.map((category) => `1[23]46 / 23[666] / 66633 = ${category}`).join("\n"),
    );
    const game = new PokerDice();
    game.setDice([6, 6, 6, 3, 3]);
    const total = CATEGORIES.reduce((sum, category) => sum + game.previewScore(category), 0);
    expect([score, decisions.length, decisions.at(-1).expected]).toEqual([
      total,
      3 * PokerDice.NUM_ROUNDS,
      total,
    ]);
    expect(par + luck - lost).toBeCloseTo(score, 6);
  });

  test("a decision carries the position that it was made in, and its grade", () => {
    expect(review("11666 = sixes\n12345 / 66666 = ones").decisions[2]).toMatchObject({
      position: at("66666", 1, { used: ["sixes"], singles: 18 }),
      grade: "blunder",
    });
  });

  test("equal dice are interchangeable", () => {
    const [one, other] = ["[2345]5", "[234]5[5]"].map((roll) =>
      review(`${roll} / 23456 = large straight`),
    );
    expect(one).toEqual(other);
    expect(one.lost).toBe(0);
  });

  test("says nothing that depends on the hand still on the table", () => {
    expect(review("11[666] / 66666")).toEqual(review("11[666] / [12]666"));
    expect(review("66666")).toMatchObject({ luck: 0, lost: 0, decisions: [] });
  });
});

test("grades change at 0.05, 1 and 5 points lost", () => {
  expect([0, 0.049, 0.05, 0.99, 1, 4.99, 5].map(gradeOf).join()).toBe(
    "best,best,slip,slip,error,error,blunder",
  );
});

test("a category's worth is what is lost by giving it up", () => {
  expect(coach.worth(at("12345", 0, only("chance")), "chance")).toBeCloseTo(70 / 3, 3);
  const zero = coach.rank(at("12346", 0)).find(({ category }) => category === "five-of-a-kind");
  expect(coach.worth(at("12346", 0), "five-of-a-kind")).toBeCloseTo(par - zero.expected, 9);
  expect(() => coach.worth(at("12345", 0, only("chance")), "ones")).toThrow("not an open category");
});

const values = file.subarray(0, file.length - (ruleset()?.length ?? 0));

test.each([
  ["empty", new Uint8Array()],
  ["cut short", values.subarray(0, -1)],
  ["a web page", Buffer.from("<!doctype html>")],
  ["one bit off", file.with(5000, file[5000] ^ 1)],
])("a table that is %s is refused", (_, bytes) => {
  expect(() => new Coach(bytes)).toThrow("the file is damaged");
});

test("a table built under other rules is refused", () => {
  const other = Buffer.concat([values, Buffer.from("0123abcd")]);
  expect(() => new Coach(other)).toThrow("it was built under other rules");
});
