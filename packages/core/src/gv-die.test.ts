import { expect, test } from "vitest";
import { GVdie, PokerDice } from "./index.js";

test("a new die is blank and not held", () => {
  const die = new GVdie();
  expect([die.getValue(), die.isHeld()]).toEqual([0, false]);
});

test.each([
  [0, 1],
  [1 / 6 - 1e-9, 1],
  [1 / 6, 2],
  [0.5, 4],
  [1 - Number.EPSILON / 2, 6],
  [1, 6],
])("a random number of %d gives face %d", (random, face) => {
  const die = new GVdie(() => random);
  die.roll();
  expect(die.getValue()).toBe(face);
});

test("a die or a game that is given something other than a function refuses it at once", () => {
  expect(() => new GVdie(100)).toThrow(
    new RangeError("A die takes a function such as Math.random, not 100."),
  );
  expect(() => new PokerDice("walnut")).toThrow(RangeError);
});

test("a die with no source shows every face and no other", () => {
  const die = new GVdie();
  const faces = new Set(Array.from({ length: 600 }, () => (die.roll(), die.getValue())));
  expect([...faces].sort()).toEqual([1, 2, 3, 4, 5, 6]);
});

test("a die can be held, released and blanked", () => {
  const die = new GVdie();
  die.setValue(3);
  die.setHeld(true);
  expect([die.getValue(), die.isHeld()]).toEqual([3, true]);
  die.setHeld(false);
  die.setBlank();
  expect([die.getValue(), die.isHeld()]).toEqual([0, false]);
});

test("nonsense is refused by name and changes nothing", () => {
  const die = new GVdie();
  expect(() => die.setValue(7)).toThrow(
    new RangeError("A face is a whole number from 1 to 6, not 7."),
  );
  expect(() => die.setHeld("yes")).toThrow(new RangeError("Held is true or false, not yes."));
  expect([die.getValue(), die.isHeld()]).toEqual([0, false]);
});
