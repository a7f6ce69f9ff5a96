import { expect, test } from "vitest";
import { threeDevices, threeWindows, twoDevices } from "./random-play.js";
import { restarts } from "./restarts.js";

// A few runs of each. model.long.test.ts has enough of them to meet every case.

test("no move that was shown without a warning is lost, and no game is doubled", async () => {
  expect(await threeWindows(4)).toBeGreaterThan(30);
});

test("between two devices no move is dropped unless it was undone, and a seed ranks once, alike on both", async () => {
  expect(Math.max(...Object.values(await twoDevices(2)))).toBeGreaterThan(0);
});

test("among three devices a scoring, a finish and a fair first rank are lost only where that was seen", async () => {
  expect(Math.max(...Object.values(await threeDevices(4)))).toBeGreaterThan(0);
});

test("after any commands, a restart finds the same game", () => restarts(4));
