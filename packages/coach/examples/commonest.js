// A beginner: holds the commonest face, then takes the most points on offer.
import { readFileSync } from "node:fs";
import { Coach } from "@poker-dice/coach";
import { CATEGORIES, PokerDice } from "@poker-dice/core";

function commonest({ dice, rollsLeft, used }) {
  const groups = [6, 5, 4, 3, 2, 1].map((face) => dice.filter((die) => die === face));
  const [hold] = groups.sort((a, b) => b.length - a.length);
  if (rollsLeft > 0 && hold.length < dice.length) return { hold };
  const game = new PokerDice();
  game.setDice(dice);
  const open = CATEGORIES.filter((category) => !used.includes(category));
  return { category: open.sort((a, b) => game.previewScore(b) - game.previewScore(a))[0] };
}

const coach = new Coach(readFileSync(new URL(import.meta.resolve("@poker-dice/coach/table.bin"))));
const { strength, standardError, costliest } = coach.measure(commonest, { games: 1000 });
console.log(`Strength ${strength.toFixed(1)} ± ${standardError.toFixed(1)}`);
for (const { round, dice, played, best, lost } of costliest.slice(0, 3)) {
  console.log(`Lost ${lost.toFixed(1)} in round ${round} with`, dice, "by", played, "not", best);
}
