import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { errorsOffPar, par } from "../test/positions.js";

test("3,000 seeded games through the real engine average par, within sampling error", () => {
  expect(errorsOffPar(3000)).toBeLessThan(3);
}, 60_000);

test("the example bots run, and the careless one is the stronger", () => {
  const [careless, commonest] = ["careless", "commonest"].map((bot) => {
    const script = fileURLToPath(new URL(`../examples/${bot}.js`, import.meta.url));
    return Number(/^Strength (\S+) ±/.exec(execFileSync(process.execPath, [script]))[1]);
  });
  expect(careless).toBeLessThan(par);
  expect(commonest).toBeLessThan(careless);
}, 60_000);
