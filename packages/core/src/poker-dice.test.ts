import { format } from "node:util";
import fc from "fast-check";
import { expect, test } from "vitest";
import { CATEGORIES, PokerDice, seededDice } from "./index.js";

const faces = (game) => game.getDice().map((die) => die.getValue());
const holds = (game) => game.getDice().map((die) => die.isHeld());
const card = (game) => CATEGORIES.map((category) => game.getCategoryScore(category));
const state = (game) => [
  faces(game),
  holds(game),
  card(game),
  game.getNumRolls(),
  game.getNumRounds(),
];

function expectRefusal(game, move, reason) {
  const before = state(game);
  expect(move()).toEqual({ ok: false, reason });
  expect(state(game)).toEqual(before);
}

test("a round has three rolls, and scoring clears the table", () => {
  const game = new PokerDice();
  expect(faces(game)).toEqual([0, 0, 0, 0, 0]);
  for (let roll = 0; roll < 3; roll++) expect(game.rollDice()).toEqual({ ok: true });
  expectRefusal(game, () => game.rollDice(), "no-rolls-left");
  game.getDice()[1].setHeld(true);
  expect(game.checkChance()).toEqual({ ok: true });
  expect([
    faces(game),
    holds(game).includes(true),
    game.getNumRolls(),
    game.getNumRounds(),
  ]).toEqual([[0, 0, 0, 0, 0], false, 0, 1]);
});

test("only loose dice are thrown, and the source is told which throw it is", () => {
  const calls = [];
  const game = new PokerDice((...args) => (calls.push(args), 6));
  expect(game.setDice([1, 2, 3, 4, 5])).toEqual({ ok: true });
  for (const position of [0, 2, 4]) game.getDice()[position].setHeld(true);
  game.rollDice();
  expect(faces(game)).toEqual([1, 6, 3, 6, 5]);
  expect(holds(game)).toEqual([true, false, true, false, true]);
  expect(calls).toEqual([
    [1, 1, 1],
    [1, 1, 2],
  ]);
});

test("a blank die always rolls and comes up not held, but five held faces do not", () => {
  const game = new PokerDice();
  game.getDice().forEach((die) => die.setHeld(true));
  game.rollDice();
  expect(faces(game)).not.toContain(0);
  expect(holds(game)).not.toContain(true);
  game.getDice().forEach((die) => die.setHeld(true));
  expectRefusal(game, () => game.rollDice(), "all-held");
});

test("a hand needs five faces, a category is used once, and a zero may be taken", () => {
  const game = new PokerDice();
  game.setDice([1, 2, 3, 4, 6]);
  game.getDice()[3].setBlank();
  expectRefusal(game, () => game.checkFullHouse(), "blank-dice");
  game.setDice([1, 2, 3, 4, 6]);
  game.checkFullHouse();
  expect(game.getCategoryScore("full-house")).toBe(0);
  game.setDice([2, 2, 3, 3, 3]);
  expect(game.previewScore("full-house")).toBeUndefined();
  expectRefusal(game, () => game.checkFullHouse(), "category-used");
});

test("nothing moves after the last round", () => {
  const game = new PokerDice();
  for (const category of CATEGORIES) {
    expect(game.gameOver()).toBe(false);
    game.rollDice();
    game.checkCategory(category);
  }
  expect(game.gameOver()).toBe(true);
  expectRefusal(game, () => game.rollDice(), "game-over");
  expectRefusal(game, () => game.setDice([1, 1, 1, 1, 1]), "game-over");
  expectRefusal(game, () => game.checkChance(), "game-over");
});

test("emptying the array from getDice takes no die from the game", () => {
  const game = new PokerDice();
  game.getDice().length = 0;
  expect(game.getDice()).toHaveLength(5);
});

test.each([
  ["checkSingles", 7, "not 7"],
  ["checkSingles", 0, "not 0"],
  ["checkSingles", "3", "not 3"],
  ["setDice", [1, 2, 3, 4], "array of 5 faces"],
  ["setDice", "12345", "array of 5 faces"],
  ["setDice", [1, 2, 3, 4, 2.5], "not 2.5"],
  ["setDice", new Array(5), "not undefined"],
  ["checkCategory", "yacht", "yacht is not a category"],
  ["previewScore", "toString", "toString is not a category"],
  ["getCategoryScore", 3, "3 is not a category"],
])("%s(%j) throws RangeError and changes nothing", (method, argument, message) => {
  const game = new PokerDice();
  game.setDice([6, 6, 6, 6, 6]);
  const before = state(game);
  expect(() => game[method](argument)).toThrow(RangeError);
  expect(() => game[method](argument)).toThrow(message);
  expect(state(game)).toEqual(before);
});

/** Sixes are scored, and the second round's first die is held. */
function inSecondRound() {
  const game = new PokerDice(seededDice("vereko"));
  game.setDice([1, 1, 6, 6, 6]);
  game.checkSingles(6);
  game.rollDice();
  game.getDice()[0].setHeld(true);
  return game;
}

test("console.log shows the game and its dice", () => {
  const game = inSecondRound();
  expect(format(game, game.getDice().slice(0, 2)).replace(/\s+/g, " ")).toBe(
    "PokerDice { rounds: 1, rolls: 1, dice: [ 4, 4, 2, 5, 2 ], held: [ true, false, false, false, false ], card: { sixes: 18 }, bonus: 0, score: 18 } " +
      "[ GVdie { value: 4, held: true }, GVdie { value: 4, held: false } ]",
  );
});

test("a game and its dice turn into text", () => {
  const game = inSecondRound();
  expect(`${game}`).toBe("Round 2, roll 1: 4 (held), 4, 2, 5, 2. Score 18");
  expect(game.diceToString()).toBe("[4, 4, 2, 5, 2]");
  game.checkChance();
  expect([game.diceToString(), `${game.getDice()[0]}`]).toEqual(["[0, 0, 0, 0, 0]", "blank"]);
  for (const category of CATEGORIES) {
    game.rollDice();
    game.checkCategory(category);
  }
  expect(`${game}`).toBe(`Game over. Score ${game.getScore()}`);
});

test("a clone plays on as the game would, and leaves it alone", () => {
  const game = inSecondRound();
  const before = state(game);
  const copy = game.clone();
  expect(state(copy)).toEqual(before);
  const playOn = (each) => (each.rollDice(), each.checkChance(), state(each));
  const after = playOn(copy);
  expect(state(game)).toEqual(before);
  expect(playOn(game)).toEqual(after);
  expect(state(game.clone())).toEqual(after);
});

const call = fc.oneof(
  { weight: 30, arbitrary: fc.constant(["rollDice"]) },
  { weight: 40, arbitrary: fc.tuple(fc.constant("checkCategory"), fc.constantFrom(...CATEGORIES)) },
  { weight: 6, arbitrary: fc.tuple(fc.constant("checkSingles"), fc.integer({ min: -1, max: 8 })) },
  { weight: 20, arbitrary: fc.tuple(fc.constant("hold"), fc.constantFrom(31, 31, 0, 5, 30)) },
  {
    weight: 8,
    arbitrary: fc.tuple(
      fc.constant("setDice"),
      fc.array(fc.integer({ min: 1, max: 7 }), { minLength: 4, maxLength: 5 }),
    ),
  },
);

test("no sequence of calls, legal or not, breaks a rule", () => {
  let finished = 0;
  const property = fc.property(fc.array(call, { maxLength: 250, size: "max" }), (calls) => {
    const game = new PokerDice(seededDice("property"));
    for (const [method, argument] of calls) {
      if (method === "hold") {
        game.getDice().forEach((die, position) => die.setHeld(Boolean((argument >> position) & 1)));
        continue;
      }
      const [before, cardBefore, couldRoll] = [
        JSON.stringify(state(game)),
        card(game),
        game.okToRoll(),
      ];
      let accepted = false;
      try {
        accepted = game[method](argument).ok;
      } catch (error) {
        expect(error).toBeInstanceOf(RangeError);
      }
      if (!accepted) expect(JSON.stringify(state(game))).toBe(before);
      if (method === "rollDice") expect(accepted).toBe(couldRoll);

      const taken = card(game).filter((points) => points !== undefined);
      expect(
        cardBefore.every((points, index) => points === undefined || points === card(game)[index]),
      ).toBe(true);
      expect(game.getNumRolls()).toBeLessThanOrEqual(3);
      expect(game.getNumRounds()).toBe(taken.length);
      expect(game.getScore()).toBe(
        taken.reduce(
          (a, b) => a + b,
          game.getSinglesScore() >= PokerDice.BONUS_THRESHOLD ? PokerDice.BONUS : 0,
        ),
      );
    }
    finished += game.gameOver();
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
  expect(finished).toBeGreaterThan(5);
}, 30_000);
