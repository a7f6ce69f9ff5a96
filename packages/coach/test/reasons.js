import { CATEGORIES, PokerDice } from "@poker-dice/core";
import { expect, test } from "vitest";
import { aimOf, compare, NEAR_BEST, tradeOf } from "../src/teaching.js";
import { carelessPlay } from "./careless.js";
import { checkClaims } from "./claims.js";
import { at, coach, only } from "./positions.js";

const AIMS = "try likelier free-try sure open-face higher-face spare-dice".split(" ");
const ON_BONUS = "earns keeps helps risks hurts loses".split(" ");
const KINDS = [
  ...AIMS,
  "leaves-open",
  "often-leaves-open",
  ...ON_BONUS.map((verb) => `${verb}-bonus`),
];

/** Careless play seldom meets a best move that risks the bonus, or gives it up. */
const RARE = [
  [at("33333", 1, { ...only("threes", "five-of-a-kind", "chance"), singles: 49 }), "threes"],
  [at("13313", 0, { ...only("threes", "small-straight"), singles: 53 }), "small-straight"],
].map(([position, category]) => {
  const options = coach.rank(position);
  const [best, played] = [options[0], options.find((option) => option.category === category)];
  return { position, best, played, lost: best.expected - played.expected };
});

const STAGES = [
  ({ used }) => used.length < CATEGORIES.length - 3,
  ({ used }) => used.length >= CATEGORIES.length - 3,
  ({ singles }) => singles >= PokerDice.BONUS_THRESHOLD,
];

/** Tests each kind of claim on mistakes from so many games: at most `each` from each stage of a game. */
export function testReasons({ games, each }) {
  const mistakes = [...RARE, ...carelessPlay(games)]
    .filter(({ lost }) => lost > NEAR_BEST)
    .map((mistake) => {
      const comparison = compare(coach, mistake.position, mistake.best, mistake.played);
      const [aim, trade] = [aimOf(comparison), tradeOf(comparison)];
      return { ...mistake, aim, trade, kinds: [aim?.kind ?? [], trade.effects].flat() };
    });

  test("the kinds below are all that there are, and nearly every hold has an aim", () => {
    expect(new Set(mistakes.flatMap(({ kinds }) => kinds))).toEqual(new Set(KINDS));
    const holds = mistakes.filter(({ best }) => best.hold);
    expect(holds.filter(({ aim }) => aim).length / holds.length).toBeGreaterThan(0.9);
  });

  test.each(KINDS)(
    "a reason with %s is true, nets to the lead, and hides no loss",
    (kind) => {
      const ofKind = mistakes.filter(({ kinds }) => kinds.includes(kind));
      const sample = STAGES.flatMap((isIn) =>
        ofKind.filter(({ position }) => isIn(position)).slice(0, each),
      );
      expect(sample.length).toBeGreaterThan(0);
      for (const claims of sample) checkClaims(claims, claims.position, claims.best, claims.played);
    },
    600_000,
  );
}
