import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { CATEGORIES } from "@poker-dice/core";
import { beforeAll, expect, test } from "vitest";
import { usedBits } from "./position.js";
import { askEngine } from "./rules.js";
import { solve } from "./solve.js";
import { slotOf } from "./states.js";
import { parseTable } from "./table.js";

const file = readFileSync(new URL("../dist/table.bin", import.meta.url));
const allBut = (open) => usedBits(CATEGORIES.filter((category) => category !== open));
let table;
beforeAll(() => void (table = solve()), 60_000);

// From an independent solver.
test.each([
  ["an empty card", 0, 0, 280.683267],
  ["only Chance open", allBut("chance"), 0, 23.333333],
  ["only Five of a Kind open", allBut("five-of-a-kind"), 0, 2.301432],
  ["only Sixes open, Singles at 45", allBut("sixes"), 45, 25.058639],
])("the value of %s", (_, used, singles, value) => {
  expect(table[slotOf(used, singles)]).toBeCloseTo(value, 6);
});

test("236,927 states differ, and the full card", () => {
  expect(table).toHaveLength(236_927 + 1);
});

test("with Yahtzee's points, the solver gives the published 245.87", () => {
  const yahtzee = (dice, category) => {
    const points = askEngine(dice, category);
    if (points === 0) return 0;
    if (category === "three-of-a-kind" || category === "four-of-a-kind")
      return askEngine(dice, "chance");
    if (category === "full-house") return new Set(dice).size === 2 ? 25 : 0;
    return category === "large-straight" ? 40 : points;
  };
  expect(solve(yahtzee)[0]).toBeCloseTo(245.8708, 4);
}, 60_000);

test("the built table is within 0.00025 of exact everywhere, in at most 300 kB gzipped", () => {
  const worst = parseTable(file).reduce(
    (most, value, slot) => Math.max(most, Math.abs(value - table[slot])),
    0,
  );
  expect(worst).toBeLessThan(0.00025);
  expect(gzipSync(file).length).toBeLessThanOrEqual(300_000);
});

test.each([
  ["empty", new Uint8Array()],
  ["cut short", file.subarray(0, -1)],
  ["a web page", Buffer.from("<!doctype html>")],
  ["one bit off", file.with(5000, file[5000] ^ 1)],
])("a table that is %s is refused", (_, bytes) => {
  expect(() => parseTable(bytes)).toThrow("the file is damaged");
});
