import { expect, test } from "vitest";
import { parseSeed, PokerDice, seededDice } from "./index.js";

const hand = (deal, round, roll) => [1, 2, 3, 4, 5].map((k) => deal(round, roll, k));

// Shared links and saved games depend on these. They must never change.
test.each([
  ["walnut", "44464 41612 35141 12354"],
  ["2026-12-25", "45215 46216 26261 11356"],
  ["🎲 Ünïcode", "24135 36566 52312 66464"],
  ["a", "14422 64226 13423 33551"],
])("seed %s deals its pinned dice", (seed, dice) => {
  const throws = [
    [1, 1],
    [1, 2],
    [7, 3],
    [13, 1],
  ];
  expect(throws.map((at) => hand(seededDice(seed), ...at).join("")).join(" ")).toBe(dice);
});

test.each([
  ["  WalNut\t", "walnut"],
  ["CAFE\u0301", "caf\u00e9"],
  ["Straße", "strasse"],
  ["STRAẞE", "strasse"],
  ["ﬁve\u00a0alike", "five alike"],
  ["two\nlines", "two lines"],
  ["🎲".repeat(64), "🎲".repeat(64)],
])("%j is the seed %j", (text, seed) => {
  expect(parseSeed(text)).toEqual({ ok: true, seed });
  expect(hand(seededDice(text), 1, 1)).toEqual(hand(seededDice(seed), 1, 1));
});

test("a seed that is written down and read again is the same seed, in any script", () => {
  const changed = [];
  for (let code = 0; code < 0x20000; code++) {
    const { seed } = parseSeed(`a${String.fromCodePoint(code)}`);
    if (parseSeed(seed).seed !== seed) changed.push(code);
  }
  expect(changed).toEqual([]);
}, 30_000);

test("an empty or overlong seed is refused", () => {
  expect(parseSeed("  ")).toEqual({ ok: false, cause: "a seed is 1 to 64 characters, not 0" });
  expect(() => seededDice("x".repeat(65))).toThrow(
    new RangeError("Not a seed: a seed is 1 to 64 characters, not 65."),
  );
});

test("it does not matter which of two equal dice is held, nor how an earlier round went", () => {
  const [one, other] = [0, 2].map((position) => {
    const game = new PokerDice(seededDice("walnut"));
    const faces = () => game.getDice().map((die) => die.getValue());
    game.rollDice();
    game.getDice()[position].setHeld(true);
    game.rollDice();
    const second = faces().sort();
    if (position) game.rollDice();
    game.checkChance();
    game.rollDice();
    return [second, faces()];
  });
  expect(one).toEqual(other);
});

const DAYS = Array.from({ length: 6000 }, (_, day) =>
  seededDice(new Date(Date.UTC(2026, 0, 1 + day)).toISOString().slice(0, 10)),
);

/** Pearson's statistic for rows of faces, against every row being equally likely. */
function chiSquare(rows) {
  const counts = new Array(6 ** rows[0].length).fill(0);
  for (const row of rows) counts[row.reduce((index, face) => index * 6 + face - 1, 0)]++;
  const expected = rows.length / counts.length;
  return counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
}

// Each limit is what fair dice exceed one time in a thousand.
test("faces are uniform", () => {
  expect(
    chiSquare(
      DAYS.flatMap((deal, day) => hand(deal, (day % 13) + 1, (day % 3) + 1).map((face) => [face])),
    ),
  ).toBeLessThan(20.5);
});

test.each([
  ["dice in a roll", (deal) => [deal(1, 1, 1), deal(1, 1, 2), deal(1, 1, 3)]],
  ["rolls in a round", (deal) => [deal(4, 1, 1), deal(4, 2, 1), deal(4, 3, 1)]],
  ["rounds", (deal) => [deal(1, 1, 1), deal(2, 1, 1), deal(3, 1, 1)]],
  ["arguments in another order", (deal) => [deal(1, 2, 3), deal(2, 1, 3), deal(3, 2, 1)]],
  [
    "consecutive dates",
    (_, day) => [0, 1, 2].map((next) => DAYS[(day + next) % DAYS.length](1, 1, 1)),
  ],
  ["seeds one letter apart", (_, n) => ["a", "b", "aa"].map((end) => seededDice(n + end)(1, 1, 1))],
])("faces are independent across %s", (_, triple) => {
  expect(chiSquare(DAYS.map(triple))).toBeLessThan(284.8);
});
