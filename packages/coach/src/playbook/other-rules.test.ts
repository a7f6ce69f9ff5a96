import { expect, test, vi } from "vitest";

// An engine with one more category, in which Full House pays nothing and Small Straight pays most.
// Its bonus takes four of each face.
vi.doMock("@poker-dice/core", async (original) => {
  const core = await original();
  class PokerDice extends core.PokerDice {
    static BONUS_THRESHOLD = 84;
    static FULL_HOUSE = 0;
    static SMALL_STRAIGHT = 90;
    previewScore(category) {
      if (category === "all-even") return this.getDice().some((die) => die.getValue() % 2) ? 0 : 20;
      const points = super.previewScore(category);
      return points && ({ "full-house": 0, "small-straight": 90 }[category] ?? points);
    }
  }
  return { ...core, PokerDice, CATEGORIES: [...core.CATEGORIES, "all-even"] };
});
// The test files share their modules, so this one loads its own, and leaves none behind.
vi.resetModules();
const { CATEGORIES, seededDice } = await import("@poker-dice/core");
const { byTheBook, diceToHold } = await import("../index.js");
const { paceOf } = await import("../teaching.js");
vi.doUnmock("@poker-dice/core");
vi.resetModules();

test("under other rules, every move is legal, and the added category gets its turn", () => {
  const scored = new Set();
  for (let turn = 0; turn < 3000; turn++) {
    const deal = seededDice(`d6-other-rules-${turn}`);
    const dice = [1, 2, 3, 4, 5].map((k) => deal(1, 1, k));
    const rollsLeft = Math.floor(turn / CATEGORIES.length) % 3;
    const kept = CATEGORIES[turn % CATEGORIES.length];
    const used = CATEGORIES.filter((each, at) => each !== kept && deal(at + 1, 2, 1) <= turn % 11);
    const { choice } = byTheBook({ dice, rollsLeft, used, singles: 0 });
    if (choice.hold) {
      expect(rollsLeft > 0 && choice.hold.length < dice.length).toBe(true);
      expect(diceToHold(dice, choice.hold).filter(Boolean)).toHaveLength(choice.hold.length);
    } else {
      expect(used).not.toContain(choice.category);
      scored.add(choice.category);
    }
  }
  expect(scored).toEqual(new Set(CATEGORIES));
}, 60_000);

test("under other rules, the pace follows what the bonus takes", () => {
  expect([18, 24].map((singles) => paceOf({ used: ["sixes"], singles }))).toEqual([-6, 0]);
});
