import { describe, expect, test } from "vitest";
import {
  acrossGames,
  DATES,
  facesOf,
  NUMBERED,
  PLACES,
  withinGames,
} from "../test/independence.js";
import { firstDealer } from "./first-dealer.js";
import { seededDice } from "./index.js";

describe.each([
  ["dates", DATES],
  ["numbered seeds", NUMBERED],
])("on neighbouring %s", { timeout: 60_000 }, (_, seedOf) => {
  test("no die of the fair dealer depends on another", () => {
    const faces = facesOf(seededDice, seedOf);
    expect([withinGames(faces), acrossGames(faces)]).toEqual([0, 0]);
  });

  test("the same check finds the first dealer's 14 repeated dice", () => {
    expect(withinGames(facesOf(firstDealer, seedOf))).toBe(14);
  });
});

test("the check across games finds a dealer that deals neighbours alike", () => {
  const faces = facesOf(seededDice, (n) => NUMBERED(n >> 1));
  expect(acrossGames(faces)).toBe(PLACES.length);
}, 60_000);
