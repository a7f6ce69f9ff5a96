// @ts-check
import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { startController } from "../../packages/controller/dist/index.js";
import { makeRecord } from "../../packages/core/dist/index.js";
import { longGame } from "./games.js";
import { median, repeat, report, time } from "./measure.js";

/** @type {Map<string, string | undefined>} */
const texts = new Map();
const unused = () => undefined;
const controller = await startController({
  terminal: true,
  storage: {
    read: async (key) => texts.get(key),
    // With no games to be found, every puzzle is a fresh one, which is the slower kind.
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
});

const turns = await repeat(200, async (index) => {
  const bytes = Buffer.from(makeRecord(longGame(`bench ${index}`)));
  await controller.send({ type: "load", file: { name: "bench.dice", bytes } });
  await controller.settled();
  const review = await time(() => controller.send({ type: "show", pages: [{ kind: "review" }] }));
  await controller.send({ type: "train" });
  return { review, next: await time(() => controller.send({ type: "next" })) };
});
report("Train, the next puzzle", {
  value: median(turns.map(({ next }) => next)),
  unit: "ms",
  baseline: ["a review", median(turns.map(({ review }) => review))],
  ratio: 5,
});
