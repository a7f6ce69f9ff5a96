import { parseRecord, PokerDice } from "@poker-dice/core";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { storedGames } from "./data-folder.js";
import { race } from "./race.js";
import { needsPosix, startGame, tempFolder } from "./terminal.js";

test("SIGKILL in the middle of a burst of moves never damages or rolls back the game", async (context) => {
  needsPosix(context);
  const home = tempFolder();
  const roundOf = (game) => Number(/Round (\d+)/.exec(game.text())[1]);
  let reached = 1;
  for (const delay of [0, 3, 6, 9, 12, 15, 20, 30, 45, 60]) {
    const game = await startGame([], { home });
    expect(roundOf(game)).toBeGreaterThanOrEqual(reached);
    expect(game.text()).not.toMatch(/damaged|not being saved/);
    game.type(`r\rr${"12345".repeat(100)}`);
    // Counted from a move that is shown: on a busy disk, no delay here is long enough for the first.
    await game.see(`Round ${roundOf(game) + 1} `);
    await new Promise((resolve) => setTimeout(resolve, delay));
    game.child.kill("SIGKILL");
    await game.exited;
    reached = roundOf(game);
  }
  expect(storedGames(home).map((path) => parseRecord(readFileSync(path)).ok)).toEqual([true]);
});

test("two terminals on two games keep both", async (context) => {
  needsPosix(context);
  const home = tempFolder();
  const games = [
    await startGame(["--seed", "a"], { home }),
    await startGame(["--seed", "b"], { home }),
  ];
  for (const game of games) game.type("r\r".repeat(PokerDice.NUM_ROUNDS));
  for (const game of games) await game.see("Game over");
  await games[0].type("g");
  await games[0].see("Games played 2");
});

test("two terminals racing through one game finish it once", async (context) => {
  needsPosix(context);
  await race(tempFolder(), PokerDice.NUM_ROUNDS);
});
