import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { acrossGames, DATES, facesOf, PLACES, withinGames } from "../test/independence.js";
import { seededDice } from "./index.js";

test("the fair dealer deals what the docs say, by Node's own SHA-256", () => {
  const deal = seededDice("straße".repeat(5));
  const digest = (round, roll) =>
    createHash("sha256")
      .update(`${"strasse".repeat(5)} ${round} ${roll}`)
      .digest();
  expect(PLACES.map((place) => deal(...place))).toEqual(
    PLACES.map(([round, roll, k]) => (digest(round, roll).readUInt32BE(4 * (k - 1)) % 6) + 1),
  );
});

// fairness.long.test.ts has other seeds too, and shows that this check finds a fault.
test("no die of the fair dealer depends on another, on neighbouring dates", () => {
  const faces = facesOf(seededDice, DATES);
  expect([withinGames(faces), acrossGames(faces)]).toEqual([0, 0]);
}, 60_000);
