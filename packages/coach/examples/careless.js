// A good player: of the options within 1.5 points of the best, it always takes the worst.
import { readFileSync } from "node:fs";
import { Coach } from "@poker-dice/coach";

const coach = new Coach(readFileSync(new URL(import.meta.resolve("@poker-dice/coach/table.bin"))));

function careless(position) {
  const options = coach.rank(position);
  return options.findLast(({ expected }) => expected > options[0].expected - 1.5);
}

const { strength, standardError, meanScore } = coach.measure(careless, { games: 1000 });
console.log(`Strength ${strength.toFixed(1)} ± ${standardError.toFixed(1)}`);
console.log(`Mean score ${meanScore.toFixed(1)}`);
