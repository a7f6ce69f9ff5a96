import { SINGLES } from "@poker-dice/core";
import { expect, test } from "vitest";
import { only } from "../test/positions.js";
import { usedBits } from "./position.js";
import { askEngine } from "./rules.js";
import { solve } from "./solve.js";
import { stateIndex } from "./states.js";

test("with Yahtzee's points, the solver gives the published 245.87", () => {
  const fixed = {
    "full-house": 25,
    "small-straight": 30,
    "large-straight": 40,
    "five-of-a-kind": 50,
  };
  const summed = ["three-of-a-kind", "four-of-a-kind", "chance"];
  const yahtzee = (dice, category) => {
    const points = askEngine(dice, category);
    if (points === 0 || (category === "full-house" && new Set(dice).size === 1)) return 0;
    return summed.includes(category) ? askEngine(dice, "chance") : (fixed[category] ?? points);
  };
  const { used: notYahtzees } = only(...SINGLES, ...summed, ...Object.keys(fixed));
  expect(solve(yahtzee)[stateIndex(usedBits(notYahtzees), 0)]).toBeCloseTo(245.8708, 4);
}, 60_000);
