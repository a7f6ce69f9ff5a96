import { parseRecord } from "@poker-dice/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { memoryStorage, sitDown } from "./player.js";

// Three windows on one store. The model is only what each window has shown without a warning.

const ACTIONS = {
  roll: [8, ({ player }) => player.roll()],
  hold: [2, ({ player }, pick) => player.toggle(pick % 5)],
  score: [
    8,
    ({ player }, pick) => {
      const open = player.view.card.columns
        .flatMap(({ rows }) => rows)
        .filter(({ state }) => state !== "taken");
      return open.length > 0 ? player.score(open[pick % open.length].category) : player.menu("new");
    },
  ],
  undo: [1, ({ player }) => player.send({ type: "undo", sure: true })],
  seed: [2, ({ player }, pick) => player.send({ type: "play-seed", text: "ab"[pick % 2] })],
  save: [1, async ({ player, files }) => files.push(await player.save())],
  open: [
    1,
    ({ player, files }, pick) => files.length > 0 && player.open(files[pick % files.length]),
  ],
  backUp: [
    1,
    async ({ player, backups }) => player.storage.blind || backups.push(await player.backUp()),
  ],
  restore: [
    1,
    ({ player, backups }, pick) =>
      backups.length > 0 && player.restore(backups[pick % backups.length]),
  ],
  delete: [
    1,
    async ({ player, deleted }) => {
      await player.controller.refresh();
      const { id } = parseRecord(await player.save()).record;
      await player.send({ type: "delete", game: player.view.gameId });
      if (player.view.news === "Game deleted.") deleted.add(id);
    },
  ],
  refresh: [1, ({ player }) => player.controller.refresh()],
  fault: [1, ({ player }, pick) => (player.storage[pick % 3 ? "broken" : "blind"] = true)],
  heal: [3, ({ player }) => Object.assign(player.storage, { broken: false, blind: false })],
  // The window stops for good part of the way through a command.
  die: [
    1,
    async ({ player, reopen, backups }, pick) => {
      player.life.writes = pick % 3;
      void (pick % 2 && backups.length > 0 ? player.restore(backups.at(-1)) : player.roll());
      await new Promise(setImmediate);
      await reopen();
    },
  ],
};

const movesOf = ({ rounds }) =>
  rounds.flatMap(({ rolls, category }) => [
    ...rolls.map(({ dice }, at) => `${rolls[at - 1]?.held ?? ""}${dice};`),
    category,
  ]);

/** The rolls, the holds that were rolled on, and every scoring that Undo can no longer take back. */
const settledMoves = (record) => movesOf(record).slice(0, -1).join("");

const step = fc.tuple(
  fc.nat(2),
  fc.oneof(
    ...Object.entries(ACTIONS).map(([name, [weight]]) => ({
      weight,
      arbitrary: fc.constant(name),
    })),
  ),
  fc.nat(1000),
);

test("no move that was shown without a warning is lost, and no game is doubled", async () => {
  let checked = 0;
  const property = fc.asyncProperty(
    fc.array(step, { maxLength: 150, size: "max" }),
    async (steps) => {
      const storage = memoryStorage();
      let random = 1;
      const randomBytes = (count) =>
        Uint8Array.from({ length: count }, () => (random = (random * 48271) % 2147483647) >> 8);
      const open = async () => {
        const life = { writes: Infinity };
        const update = (...args) =>
          life.writes-- > 0 ? storage.update(...args) : new Promise(() => {});
        const host = { randomBytes, storage: { ...storage, update } };
        return Object.assign(await sitDown({ storage, seed: "a", host }), { life });
      };
      const windows = [await open(), await open(), await open()];
      const world = { files: [], backups: [], deleted: new Set() };
      const shown = [];

      for (const [index, name, pick] of steps) {
        await ACTIONS[name][1](
          { ...world, player: windows[index], reopen: async () => (windows[index] = await open()) },
          pick,
        );
        const player = windows[index];
        if (["fault", "heal"].includes(name) || player.view.notice) continue;
        const { record } = parseRecord(await player.save());
        if (record.rounds.length === 0) continue;
        shown.push(record);

        // What is on show, a last scoring and holds included, is what a new window would find.
        if (player.view.notice || player.view.happened.includes("switched")) continue;
        const text = storage.texts.get(`games/${player.view.gameId}.dice`);
        expect(parseRecord(text).record.rounds).toEqual(record.rounds);
      }

      const stored = storage.keys("games").map((key) => parseRecord(storage.texts.get(key)).record);
      for (const record of shown.filter(({ id }) => !world.deleted.has(id))) {
        checked++;
        expect(
          stored.some(
            (each) =>
              each.seed === record.seed && settledMoves(each).startsWith(settledMoves(record)),
          ),
        ).toBe(true);
      }
      const own = stored.filter(({ guest }) => !guest);
      for (const [index, one] of own.entries())
        for (const other of own.slice(index + 1).filter(({ id }) => id === one.id))
          expect([one, other].map((each) => movesOf(each).join("")).sort()).not.toSatisfy(
            ([a, b]) => b.startsWith(a),
          );
      expect(storage.keys("damaged")).toEqual([]);
    },
  );
  await fc.assert(property, {
    seed: 11,
    numRuns: 40,
    endOnFailure: true,
  });
  expect(checked).toBeGreaterThan(500);
}, 120_000);
