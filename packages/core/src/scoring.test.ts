// The rules, in literal figures. After a change to the rules, renew the figures here: a category's
// row in the first table (how many rolls score, and their sum), its label, and the bonus.
import { expect, test } from "vitest";
import { CATEGORIES, categoryLabel, parseCategory, PokerDice, ruleset, SINGLES } from "./index.js";

const ALL_ROLLS = Array.from({ length: 6 ** 5 }, (_, n) =>
  [0, 1, 2, 3, 4].map((place) => (Math.floor(n / 6 ** place) % 6) + 1),
);

test.each([
  ...SINGLES.map((id, index) => [
    id,
    (game) => game.checkSingles(index + 1),
    4651,
    6480 * (index + 1),
  ]),
  ["three-of-a-kind", (game) => game.checkThreeOfAKind(), 1656, 41400],
  ["four-of-a-kind", (game) => game.checkFourOfAKind(), 156, 6240],
  ["full-house", (game) => game.checkFullHouse(), 306, 10710],
  ["small-straight", (game) => game.checkSmallStraight(), 1200, 36000],
  ["large-straight", (game) => game.checkLargeStraight(), 240, 10800],
  ["five-of-a-kind", (game) => game.checkFiveOfAKind(), 6, 300],
  ["chance", (game) => game.checkChance(), 7776, 136080],
])("all 7,776 rolls scored in %s", (category, check, scoring, sum) => {
  const game = new PokerDice();
  const previews = [];
  const points = ALL_ROLLS.map((roll) => {
    game.resetGame();
    game.setDice(roll);
    previews.push(game.previewScore(category));
    check(game);
    return game.getScore();
  });
  expect(points.filter(Boolean)).toHaveLength(scoring);
  expect(points.reduce((a, b) => a + b)).toBe(sum);
  expect(previews).toEqual(points);
});

test.each([
  [[1, 2, 3, 3, 4], "small-straight", 30],
  [[1, 2, 3, 5, 6], "small-straight", 0],
  [[1, 3, 4, 5, 6], "large-straight", 0],
  [[1, 4, 4, 4, 4], "full-house", 0],
  [[4, 4, 4, 4, 4], "full-house", 35],
])("%j in %s scores %d", (dice, category, points) => {
  const game = new PokerDice();
  game.setDice(dice);
  game.checkCategory(category);
  expect(game.getCategoryScore(category)).toBe(points);
});

/** Three of each face, but `ones` Ones. */
function withSingles(ones) {
  const game = new PokerDice();
  for (let face = 1; face <= 6; face++) {
    const count = face === 1 ? ones : 3;
    game.setDice([0, 1, 2, 3, 4].map((index) => (index < count ? face : (face % 6) + 1)));
    game.checkSingles(face);
  }
  return game;
}

test("Singles of 62 earn no bonus", () => {
  const game = withSingles(2);
  expect([game.getSinglesScore(), game.getBonusScore(), game.getScore()]).toEqual([62, 0, 62]);
});

test("Singles of 63 earn the bonus, once", () => {
  const game = withSingles(3);
  expect([game.getSinglesScore(), game.getBonusScore(), game.getScore()]).toEqual([63, 35, 98]);
  game.setDice([1, 1, 1, 1, 2]);
  game.checkChance();
  expect([game.getScore(), game.getScore()]).toEqual([104, 104]);
});

test("a new game forgets the old bonus", () => {
  const game = withSingles(3);
  game.resetGame();
  expect([
    game.getSinglesScore(),
    game.getBonusScore(),
    game.getScore(),
    game.getNumRounds(),
  ]).toEqual([0, 0, 0, 0]);
});

// Under other rules expect their fingerprint here, and leave the one in ruleset.ts as it is.
test("the rules are the assignment's", () => {
  expect(ruleset()).toBeUndefined();
});

test("the points cannot be reassigned", () => {
  expect(() => (PokerDice.FULL_HOUSE = 1)).toThrow(TypeError);
});

test("categories have labels that read back", () => {
  const labels = CATEGORIES.map(categoryLabel);
  expect(labels.join()).toBe(
    "Ones,Twos,Threes,Fours,Fives,Sixes,Three of a Kind,Four of a Kind,Full House,Small Straight,Large Straight,Five of a Kind,Chance",
  );
  expect(labels.map(parseCategory)).toEqual(CATEGORIES);
  expect(
    ["3 of a kind", "4-of-a-kind", "5_OF_A_KIND", "straight", "13 of a kind", ""].map(
      parseCategory,
    ),
  ).toEqual([
    "three-of-a-kind",
    "four-of-a-kind",
    "five-of-a-kind",
    undefined,
    undefined,
    undefined,
  ]);
});
