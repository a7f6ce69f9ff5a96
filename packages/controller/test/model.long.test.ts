import { expect, test } from "vitest";
import { threeDevices, threeWindows, twoDevices } from "./random-play.js";
import { restarts } from "./restarts.js";

test("no move that was shown without a warning is lost, and no game is doubled", async () => {
  expect(await threeWindows(40)).toBeGreaterThan(500);
});

test("between two devices no move is dropped unless it was undone, and a seed ranks once, alike on both", async () => {
  expect(Math.min(...Object.values(await twoDevices(20)))).toBeGreaterThan(4);
});

test("among three devices a scoring, a finish and a fair first rank are lost only where that was seen", async () => {
  expect(Math.min(...Object.values(await threeDevices(60)))).toBeGreaterThan(4);
});

test("after any commands, a restart finds the same game", () => restarts(25));
