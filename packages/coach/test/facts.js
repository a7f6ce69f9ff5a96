import { CATEGORIES, PokerDice } from "@poker-dice/core";
import { expect, test } from "vitest";
import { compare, decidingFact } from "../src/teaching.js";
import { carelessPlay } from "./careless.js";
import { checkFact } from "./claims.js";
import { coach } from "./positions.js";

const KINDS =
  "gives-up free-roll odds open-face higher-face spare-dice risk points saves pace three-each several";

const STAGES = [
  ({ used }) => used.length < CATEGORIES.length - 3,
  ({ used }) => used.length >= CATEGORIES.length - 3,
  ({ singles }) => singles >= PokerDice.BONUS_THRESHOLD,
];

/** Tests each kind of fact on mistakes from so many games: at most `each` from each stage of a game. */
export function testFacts({ games, each }) {
  const mistakes = carelessPlay(games)
    .filter(({ lost }) => lost >= 0.05)
    .map((mistake) => {
      const { position, best, played } = mistake;
      return { ...mistake, fact: decidingFact(compare(coach, position, best, played)) };
    });

  test("every kind of fact has its turn, and few blunders have none that decides", () => {
    expect(new Set(mistakes.map(({ fact }) => fact.kind))).toEqual(new Set(KINDS.split(" ")));
    const blunders = mistakes.filter(({ lost }) => lost >= 5);
    const vague = blunders.filter(({ fact }) => fact.kind === "several");
    expect(vague.length / blunders.length).toBeLessThan(0.05);
  });

  test.each(KINDS.split(" "))(
    "what a fact of kind %s claims is true",
    (kind) => {
      const ofKind = mistakes.filter(({ fact }) => fact.kind === kind);
      const sample = STAGES.flatMap((isIn) =>
        ofKind.filter(({ position }) => isIn(position)).slice(0, each),
      );
      expect(sample.length).toBeGreaterThan(0);
      for (const { fact, position, best, played } of sample)
        checkFact(fact, position, best, played);
    },
    600_000,
  );
}
