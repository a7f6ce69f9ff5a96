import fc from "fast-check";
import { expect } from "vitest";
import { click, KEYS, run, startGame } from "./terminal.js";

/** Gives the game so many random keys and clicks, and expects only legal games to be left. */
export async function monkey(count) {
  const game = await startGame(["--seed", "monkey"]);
  const input = fc.oneof(
    {
      weight: 6,
      arbitrary: fc.constantFrom(
        ..."rrr\r\r\r12345 uhya?\t\x7fx🎲",
        ...Object.values(KEYS),
        KEYS.esc,
        "\x0f",
        "\x13",
        "\x1b[<65;9;9M",
      ),
    },
    { weight: 2, arbitrary: fc.tuple(fc.nat(79), fc.nat(22), fc.nat(2)).map((at) => click(...at)) },
  );
  const inputs = fc.sample(input, { seed: 5, numRuns: count });
  let restarts = 0;
  for (let playing = game; inputs.length > 0;) {
    // The batch ends in a seed that no monkey types, so we know when it has been read.
    const mark = `mark${inputs.length}`;
    playing.type(`${inputs.splice(0, 100).join("")}\x0e\x0f${mark}`);
    const quit = await Promise.race([playing.see(mark).catch((error) => error), playing.exited]);
    expect(playing.stderr()).toBe("");
    if (quit) {
      // It found File > Quit.
      expect(quit).toMatchObject({ exitCode: 0 });
      playing = await startGame([], { home: game.home });
      restarts++;
    }
    playing.type("\x1bu");
  }
  expect(restarts).toBeLessThan(count / 200);
  const { stdout } = run([], { home: game.home, input: "history\n" });
  expect(stdout).toMatch(/Unfinished|Recent games/);
  expect(stdout).not.toContain("damaged");
}
