import { PokerDice } from "@poker-dice/core";
import { expect, test } from "vitest";
import { at, coach, only } from "../../test/positions.js";
import { testReasons } from "../../test/reasons.js";
import { outlookOf } from "../teaching.js";

testReasons({ games: 60, each: 2 });

test("a bonus that a scoring earns counts apart from its category", () => {
  const singles = PokerDice.BONUS_THRESHOLD - 12;
  const position = at("12444", 0, { ...only("fours", "chance"), singles });
  const { now, bonus, left } = outlookOf(coach, position, { category: "fours" });
  expect([now, bonus, left]).toEqual(
    [12, PokerDice.BONUS, 70 / 3].map((part) => expect.closeTo(part, 3)),
  );
});

test("an illegal choice is refused", () => {
  expect(() => outlookOf(coach, at("12444", 0, only("fours")), { hold: [4] })).toThrow(
    "not a legal choice",
  );
});
