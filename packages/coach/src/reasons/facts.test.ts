import { PokerDice, SINGLES } from "@poker-dice/core";
import { expect, test } from "vitest";
import { carelessPlay } from "../../test/careless.js";
import { paceAfter } from "../../test/claims.js";
import { testFacts } from "../../test/facts.js";
import { at, coach, only } from "../../test/positions.js";
import { compare, nearBonus } from "../teaching.js";

testFacts({ games: 60, each: 4 });

test("the parts of a lead add up to the cost, and a bonus that is earned has no share", () => {
  const decisions = carelessPlay(10);
  for (const { position, best, played, lost } of decisions) {
    const { cost, now, bonus, later, worse } = compare(coach, position, best, played);
    expect([cost, now + bonus + later]).toEqual([lost, expect.closeTo(lost, 9)]);
    expect(worse.bonus).toBeGreaterThan(-0.001);
    const most = position.singles >= PokerDice.BONUS_THRESHOLD ? 0 : PokerDice.BONUS;
    expect(worse.bonus).toBeLessThan(most + 0.001);
  }
  expect(decisions.some(({ position }) => position.singles >= PokerDice.BONUS_THRESHOLD)).toBe(
    true,
  );
});

test("what is said near the bonus is what the Singles would come to", () => {
  const kinds = new Set();
  for (const { position, best } of carelessPlay(30)) {
    if (position.singles < 40 || position.rollsLeft > 1) continue;
    const earns = (dice, { category }) =>
      category !== undefined && paceAfter({ ...position, dice }, { category }) === "earned";
    for (const worse of coach.rank(position).filter(({ category }) => category)) {
      const { kind, face, count } = nearBonus(compare(coach, position, best, worse)) ?? {};
      kinds.add(kind);
      expect(kind === "passed-up").toBe(
        earns(position.dice, worse) &&
          !earns(position.dice, best) &&
          position.singles < PokerDice.BONUS_THRESHOLD,
      );
      if (kind !== "in-sight") continue;
      const category = SINGLES[face - 1];
      const hand = (alike) => [1, 2, 3, 4, 5].map((die) => (die <= alike ? face : (face % 6) + 1));
      expect(position.used).not.toContain(category);
      expect([count, count - 1].map((alike) => earns(hand(alike), { category }))).toEqual([
        true,
        false,
      ]);
      expect(best.hold ? best.hold[0] === face : earns(position.dice, best)).toBe(true);
    }
  }
  expect(kinds).toEqual(new Set([undefined, "passed-up", "in-sight"]));
});

test("the bonus has its exact share", () => {
  const position = at("12444", 0, { ...only("fours", "chance"), singles: 51 });
  const { better } = compare(coach, position, { category: "fours" }, { category: "chance" });
  expect([better.now, better.bonus, better.later]).toEqual(
    [12, PokerDice.BONUS, 70 / 3].map((part) => expect.closeTo(part, 3)),
  );
});

test("an illegal choice is refused", () => {
  expect(() =>
    compare(coach, at("12444", 0, only("fours")), { category: "fours" }, { hold: [4] }),
  ).toThrow("not a legal choice");
});
