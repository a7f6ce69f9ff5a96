import { expect, test } from "vitest";
import {
  CATEGORIES,
  followsSeed,
  isDaily,
  parseRecord,
  parseSeed,
  PokerDice,
  replayRecord,
  seededDice,
} from "./index.js";
import { typed } from "../test/typed.js";

const hand = (deal, round, roll) => [1, 2, 3, 4, 5].map((k) => deal(round, roll, k));

const THROWS = [
  [1, 1],
  [1, 2],
  [7, 3],
  [13, 1],
];
const pinned = (deal) => THROWS.map((at) => hand(deal, ...at).join("")).join(" ");

// Shared links and saved games depend on these two tables. They must never change.
test.each([
  ["walnut", "44413 45226 55452 55515"],
  ["2026-12-29", "55526 54116 24252 66345"],
  ["d6-walnut", "14435 22434 24356 51524"],
  ["2027-01-01", "42436 52624 26644 11233"],
  ["D6-🎲 Ünïcode", "14636 52263 51116 12331"],
])("seed %s deals its pinned dice", (seed, dice) => expect(pinned(seededDice(seed))).toBe(dice));

test.each([
  ["walnut", "44464 41612 35141 12354"],
  ["2026-12-25", "45215 46216 26261 11356"],
  ["🎲 Ünïcode", "24135 36566 52312 66464"],
  ["a", "14422 64226 13423 33551"],
  ["2026-12-31", "11164 55453 31443 33152"],
  ["2027-02-30", "12643 24366 34516 34136"],
  ["k7mq2-xvd9f", "53522 51211 51213 63151"],
])("a game on %s that the first dealer began keeps its pinned dice", (seed, dice) => {
  const { record } = parseRecord(typed(`seed: ${seed}\n${dice.slice(0, 5)}`));
  const faces = (game) => game.diceToString().replace(/\D/g, "");
  const dealt = THROWS.map(([round, roll]) => {
    const game = replayRecord(record);
    for (const category of CATEGORIES.slice(0, round - 1)) {
      game.checkCategory(category);
      game.rollDice();
    }
    while (game.getNumRolls() < roll) game.rollDice();
    return faces(game);
  });
  expect([dealt.join(" "), followsSeed(record)]).toEqual([dice, true]);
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

test("a typed game that the first dealer carried on goes on with its dice", () => {
  const game = replayRecord(
    parseRecord(typed("seed: walnut\n12345 = chance\n44213 = fours")).record,
  );
  game.rollDice();
  expect(game.diceToString()).toBe("[4, 2, 4, 1, 5]");
});

test("only a real date is a daily game", () => {
  const dates = [
    "2026-12-25",
    "2028-02-29",
    "2026-13-45",
    "2027-02-29",
    "2026-04-31",
    "1999-01-01",
  ];
  expect(dates.filter(isDaily)).toEqual(["2026-12-25", "2028-02-29"]);
});

test.each([
  ["the first dealer", "12265", "21544", true],
  ["the fair dealer", "42436", "52624", true],
  ["neither", "66666", "52624", false],
])(
  "a daily game of 2027 that was begun by %s goes on with its dice",
  (_, first, second, follows) => {
    const { record } = parseRecord(typed(`seed: 2027-01-01\n${first}`));
    const game = replayRecord(record);
    game.rollDice();
    expect([game.diceToString().replace(/\D/g, ""), followsSeed(record)]).toEqual([
      second,
      follows,
    ]);
  },
);

test.each([
  ["the fair dealer", "43651", "31445"],
  ["the first dealer", "65143", "54461"],
])(
  "where both dealers open with the same faces, their order tells that it was %s",
  (_, first, second) => {
    const game = replayRecord(parseRecord(typed(`seed: 2027-04-15\n${first}`)).record);
    game.rollDice();
    expect(game.diceToString().replace(/\D/g, "")).toBe(second);
  },
);
