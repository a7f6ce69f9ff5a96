import { CATEGORIES } from "@poker-dice/core";
import fc from "fast-check";
import { expect } from "vitest";
import { sitDown } from "./player.js";

/** After each of so many runs of random commands, a restart must find the same game. */
export async function restarts(numRuns) {
  const command = fc.oneof(
    { weight: 5, arbitrary: fc.constant({ type: "roll" }) },
    {
      weight: 6,
      arbitrary: fc.constantFrom(...CATEGORIES).map((category) => ({ type: "score", category })),
    },
    fc.nat(4).map((position) => ({ type: "toggle", position })),
    fc.constantFrom("undo", "undo", "hint", "review", "history", "new", "daily"),
  );
  const property = fc.asyncProperty(
    fc.array(command, { maxLength: 120, size: "max" }),
    async (commands) => {
      const player = await sitDown({ seed: "property" });
      for (const each of commands) await (each.type ? player.send(each) : player.menu(each));
      const restarted = await sitDown({ storage: player.storage });
      expect(restarted.state()).toEqual(player.state());
      expect([restarted.view.practice, restarted.view.notice]).toEqual([
        player.view.practice,
        undefined,
      ]);
    },
  );
  await fc.assert(property, { seed: 4, numRuns });
}
