// What follows from the rules, for tests that are about something else.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { Coach } from "@poker-dice/coach";
import { CATEGORIES } from "@poker-dice/core";
import { typed } from "../../../packages/core/test/typed.js";

const coach = new Coach(
  readFileSync(createRequire(import.meta.url).resolve("@poker-dice/coach/table.bin")),
);

export const PAR = coach.review({ rounds: [] }).par.toFixed(1);

export { typed };

/** Plain mode's lines for a game in which each first roll is scored, in the scorecard's order. */
export const WHOLE_GAME = CATEGORIES.flatMap((category) => ["roll", category]);

export const TYPED_GAME = typed(
  CATEGORIES.map((category) => `1 1 [6 6 6] / 2 5 6 6 6 = ${category}`).join("\n"),
);
