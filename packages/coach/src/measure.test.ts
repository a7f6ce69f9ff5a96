import { CATEGORIES, PokerDice, seededDice, SINGLES } from "@poker-dice/core";
import { expect, test } from "vitest";
import { coach, par } from "../test/positions.js";

const perfect = (position) => coach.rank(position)[0];
/** Scores each first roll, in the scorecard's order. */
const hasty = ({ used }) => ({ category: CATEGORIES[used.length] });

test("perfect play measures par, and scores what Coach.play does", () => {
  const scores = [1, 2, 3, 4].map((number) => {
    const game = new PokerDice(seededDice(`d6-measure-${number}`));
    coach.play(game);
    return game.getScore();
  });
  expect(coach.measure(perfect, { games: 4 })).toEqual({
    games: 4,
    meanScore: scores.reduce((a, b) => a + b) / 4,
    strength: par,
    standardError: 0,
    costliest: [],
  });
});

test("a bot whose mean follows from arithmetic measures that mean", () => {
  const game = new PokerDice();
  const rolls = Array.from({ length: 6 ** 5 }, (_, n) =>
    [...n.toString(6).padStart(5, "0")].map((digit) => Number(digit) + 1),
  );
  let mean = 0;
  for (const roll of rolls) {
    game.setDice(roll);
    for (const category of CATEGORIES) mean += game.previewScore(category) / rolls.length;
  }
  // Each of the five dice thrown for a face adds that face one time in six.
  let totals = [1];
  for (const face of SINGLES.flatMap((_, index) => Array(5).fill(index + 1))) {
    const before = totals;
    totals = Array.from(
      { length: before.length + face },
      (_, total) => (5 * (before[total] ?? 0) + (before[total - face] ?? 0)) / 6,
    );
  }
  mean += PokerDice.BONUS * totals.slice(PokerDice.BONUS_THRESHOLD).reduce((a, b) => a + b);

  const { strength, standardError } = coach.measure(hasty, { games: 2000 });
  expect(standardError).toBeLessThan(1);
  expect(Math.abs(strength - mean)).toBeLessThan(3 * standardError);
}, 60_000);

test("the figures are those of reviewing each game", () => {
  const reviews = ["d6-measure-1", "d6-measure-2"].map((seed) => {
    const rounds = CATEGORIES.map((category, round) => {
      const dice = [1, 2, 3, 4, 5].map((k) => seededDice(seed)(round + 1, 1, k));
      return { rolls: [{ dice, held: [] }], category };
    });
    return { ...coach.review({ rounds }), seed };
  });
  const [one, other] = reviews;
  expect(coach.measure(hasty, { games: 2 })).toEqual({
    games: 2,
    meanScore: (one.score + other.score) / 2,
    strength: expect.closeTo(par - (one.lost + other.lost) / 2, 6),
    standardError: expect.closeTo(Math.abs(one.lost - other.lost) / 2, 6),
    costliest: expect.any(Array),
  });
  // No category is scored twice in a game, so none of one game's mistakes repeats another.
  expect(coach.measure(hasty, { games: 1 })).toMatchObject({
    standardError: Infinity,
    costliest: one.decisions
      .map((decision) => ({ ...decision, seed: one.seed }))
      .sort((a, b) => b.lost - a.lost)
      .slice(0, 10),
  });
});

test("a mistake made in many games is listed once, at its worst", () => {
  const losses = [];
  const neverLarge = (position) => {
    const options = coach.rank(position);
    const small = options.find(({ category }) => category === "small-straight");
    if (options[0].category !== "large-straight" || !small) return options[0];
    losses.push(options[0].expected - small.expected);
    return small;
  };
  const { costliest } = coach.measure(neverLarge, { games: 60 });
  expect(losses.length).toBeGreaterThan(10);
  expect(costliest).toMatchObject([
    { played: { category: "small-straight" }, lost: Math.max(...losses) },
  ]);
});

test("a bot is told what the dice score in each open category, and in no other", () => {
  const game = new PokerDice();
  let calls = 0;
  const checking = ({ points, ...position }) => {
    game.setDice(position.dice);
    const open = CATEGORIES.filter((category) => !position.used.includes(category));
    expect(Object.entries(points)).toEqual(open.map((each) => [each, game.previewScore(each)]));
    calls++;
    return perfect(position);
  };
  coach.measure(checking, { games: 2 });
  expect(calls).toBeGreaterThan(2 * CATEGORIES.length);
});

test("a bot may rearrange what it is given, and hold faces in any order", () => {
  const untidy = (position) => {
    const { hold, category } = perfect(position);
    position.dice.sort();
    position.used.length = 0;
    return hold ? { hold: hold.toReversed() } : { category };
  };
  expect(coach.measure(untidy, { games: 3 })).toEqual(coach.measure(perfect, { games: 3 }));
});

test.each([
  ["no roll is left", () => ({ hold: [] }), '"rollsLeft":0'],
  ["never all", ({ dice }) => ({ hold: dice }), '"rollsLeft":2'],
  ["some of the faces showing", () => ({ hold: [0] }), '"used":[]'],
  ["not an open category", () => ({ category: "chance" }), '"used":["chance"]'],
  ["not an open category", () => ({ category: "yacht" }), '"singles":0'],
  ["cannot be async", async () => ({ hold: [] }), '"dice":['],
  ["a choice is either", () => undefined, '"dice":['],
  ["a choice is either", () => ({ hold: "66" }), '"dice":['],
  ["a choice is either", () => ({ hold: [], category: "ones" }), '"dice":['],
])("an illegal choice is an error that names the position: %s", (rule, bot, position) => {
  expect(() => coach.measure(bot)).toThrow(rule);
  expect(() => coach.measure(bot)).toThrow(position);
});

test.each([0, 1.5, NaN])("%d games are refused", (games) => {
  expect(() => coach.measure(perfect, { games })).toThrow("games is a whole number");
});
