import { expect, test } from "vitest";
import { threeDevices, threeWindows } from "./random-play.js";
import { restarts } from "./restarts.js";

// A few runs of each. model.long.test.ts has many.

test("no move that was shown without a warning is lost, and no game is doubled", async () => {
  expect(await threeWindows(4)).toBeGreaterThan(30);
});

test("three devices converge, lose no scoring or finish, and rank a seed's fair first finish alone", async () => {
  expect(Math.min(...Object.values(await threeDevices(8)))).toBeGreaterThan(0);
});

test("after any commands, a restart finds the same game", () => restarts(4));
