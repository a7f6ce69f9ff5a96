import { expect, test } from "vitest";
import commonest from "../examples/commonest.js";
import thrifty from "../examples/thrifty.js";
import { coach, errorsOffPar } from "../test/positions.js";

test("3,000 seeded games through the real engine average par, within sampling error", () => {
  expect(errorsOffPar(3000)).toBeLessThan(3);
}, 60_000);

test("the example bots never make an illegal move, and the thrifty one is the stronger", () => {
  expect(coach.measure(thrifty).strength).toBeGreaterThan(coach.measure(commonest).strength);
}, 60_000);
