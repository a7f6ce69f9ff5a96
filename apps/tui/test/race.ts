import { expect } from "vitest";
import { storedGames } from "./data-folder.js";
import { startGame } from "./terminal.js";

/** Two terminals race through the rounds that today's game has left. It must be finished once. */
export async function race(home, rounds) {
  const games = [await startGame(["--daily"], { home }), await startGame(["--daily"], { home })];
  // Applying hints never starts a new game, as Enter would at the end.
  for (const game of games) game.type("rhya".repeat(6 * rounds + 2));
  for (const game of games) await game.see(/Game over[^]* ›/);
  // The score counts up.
  await expect.poll(() => games[0].lines()[0] === games[1].lines()[0]).toBe(true);
  expect(storedGames(home)).toHaveLength(1);
}
