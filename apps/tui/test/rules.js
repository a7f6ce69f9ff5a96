// What follows from the rules, for tests that are about something else.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { Coach } from "@poker-dice/coach";
import { CATEGORIES, PokerDice, ruleset, seededDice } from "@poker-dice/core";

const coach = new Coach(
  readFileSync(createRequire(import.meta.url).resolve("@poker-dice/coach/table.bin")),
);

export const PAR = coach.review({ rounds: [] }).par.toFixed(1);

export function perfectOn(seed) {
  const game = new PokerDice(seededDice(seed));
  coach.play(game);
  return game.getScore();
}

/** A typed game, which must name the rules if they are not the assignment's. */
export const typed = (text) => (ruleset() ? `${text}\nruleset: ${ruleset()}` : text);

export const TYPED_GAME = typed(
  CATEGORIES.map((category) => `1 1 [6 6 6] / 2 5 6 6 6 = ${category}`).join("\n"),
);
