import { readFileSync } from "node:fs";
import { CATEGORIES, parseRecord, PokerDice, seededDice } from "@poker-dice/core";
import { Coach } from "../src/index.js";
import { typed } from "../../core/test/typed.js";

export const file = readFileSync(new URL("../dist/table.bin", import.meta.url));
export const coach = new Coach(file);

export const at = (dice, rollsLeft, rest) => ({
  dice: [...dice].map(Number),
  rollsLeft,
  used: [],
  singles: 0,
  ...rest,
});
export const only = (...open) => ({
  used: CATEGORIES.filter((category) => !open.includes(category)),
});
export const name = (choice) => choice.category ?? `hold ${choice.hold.join("")}`;

/** Reviews typed rounds, as played under this build's rules. */
export const review = (text) => coach.review(parseRecord(typed(text)).record);
export const { par } = coach.review({ rounds: [] });

/** By how many standard errors perfect play's mean over so many seeded games misses par. */
export function errorsOffPar(games) {
  let sum = 0;
  for (let seed = 0; seed < games; seed++) {
    const game = new PokerDice(seededDice(`d6-coach-${seed}`));
    coach.play(game);
    sum += game.getScore();
  }
  return Math.abs(sum / games - par) / (42 / Math.sqrt(games));
}
