// @ts-check
import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { startController } from "../../packages/controller/dist/index.js";
import { makeFragment } from "../../packages/controller/dist/share/fragment.js";
import { longGame, storedGames } from "./games.js";
import { compare, time } from "./measure.js";

const seed = "bench-0";
const unused = () => undefined;

/** A window on a finished game, which this many friends have played too. @param {number} friends */
async function windowWith(friends) {
  /** @type {Map<string, string | undefined>} */
  const texts = new Map(storedGames(1));
  const controller = await startController(
    {
      terminal: true,
      storage: {
        read: async (key) => texts.get(key),
        async *list() {},
        update: async (key, change) => void texts.set(key, change(texts.get(key))),
        move: async () => undefined,
      },
      now: () => new Date(),
      randomBytes,
      loadSolution: async () =>
        readFileSync(new URL("../../packages/coach/dist/table.bin", import.meta.url)),
      askToOpen: unused,
      askToSave: unused,
      askToShare: unused,
      showProgress: unused,
    },
    { kind: "links", links: [{ seed }] },
  );
  for (let number = 1; number <= friends; number++) {
    const fragment = makeFragment(
      { ...longGame(seed, number), seed, id: `friend${number}` },
      `Friend ${number}`,
    );
    await controller.send({
      type: "follow-link",
      start: { kind: "links", links: [{ seed, fragment }] },
    });
  }
  return async () => {
    await controller.send({ type: "close" }).then(controller.settled);
    return time(() => controller.send({ type: "show", pages: [{ kind: "review" }] }));
  };
}

const [among, alone] = [await windowWith(20), await windowWith(0)];
await compare(
  "Review with a table of twenty friends",
  { against: "with none", ratio: 25, turns: 100 },
  async () => [await among(), await alone()],
);
