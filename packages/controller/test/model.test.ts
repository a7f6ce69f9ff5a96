import { CATEGORIES, parseRecord } from "@poker-dice/core";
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

/** Lists of who acts, how, and a number to choose by. */
function stepsOf(actions, actors, maxLength) {
  const names = Object.entries(actions).map(([name, [weight]]) => ({
    weight,
    arbitrary: fc.constant(name),
  }));
  const step = fc.tuple(fc.nat(actors - 1), fc.oneof(...names), fc.nat(1000));
  return fc.array(step, { maxLength, size: "max" });
}

test("no move that was shown without a warning is lost, and no game is doubled", async () => {
  let checked = 0;
  const property = fc.asyncProperty(stepsOf(ACTIONS, 3, 150), async (steps) => {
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
        expect([one, other].map((each) => movesOf(each).join("")).sort()).not.toSatisfy(([a, b]) =>
          b.startsWith(a),
        );
    expect(storage.keys("damaged")).toEqual([]);
  });
  await fc.assert(property, {
    seed: 11,
    numRuns: 40,
    endOnFailure: true,
  });
  expect(checked).toBeGreaterThan(500);
}, 120_000);

// Two devices, each with its own store. The model is the lines of play that each has, by its backup.

const { roll, hold, score, undo, seed, save, open, backUp, restore } = ACTIONS;
const APART = {
  ...{ roll, hold, seed, save, open },
  score: [6, (world, pick) => world.player.view.result || score[1](world, pick)],
  undo: [4, undo[1]],
  regret: [3],
  finish: [5],
  backUp: [2, backUp[1]],
  restore: [2, restore[1]],
  exchange: [3, async ({ player, other }) => player.restore(await other.backUp())],
  resume: [
    2,
    ({ player, games }, pick) =>
      games.length > 0 && player.send({ type: "resume", game: games[pick % games.length].slot }),
  ],
  delete: [1, ({ player }) => player.send({ type: "delete", game: player.view.gameId })],
};

function gamesIn(backup) {
  return JSON.parse(backup).items.flatMap(([key, text]) => {
    const [, slot] = /^games\/(.*)\.dice$/.exec(key) ?? [];
    const { record } = slot ? parseRecord(text) : {};
    return slot ? { ...record, slot, line: lineOf(record) } : [];
  });
}

const lineOf = (record) => `${record.seed} ${record.id} ${movesOf(record).join("")}`;
const has = (games, { line }) => games.some((game) => game.line.startsWith(line));

test("between two devices no move is dropped unless it was undone, and a seed ranks once, alike on both", async () => {
  const met = { undone: 0, parted: 0, rivals: 0 };
  const property = fc.asyncProperty(stepsOf(APART, 2, 50), async (steps) => {
    // Near the end, so that games are finished: one that both have, and one seed that each has played.
    const devices = [await sitDown({ seed: "b" }), await sitDown({ seed: "b" })];
    for (const [index, player] of devices.entries()) await player.play(CATEGORIES.slice(index));
    await devices[0].send({ type: "play-seed", text: "a" });
    await devices[0].play(CATEGORIES.slice(2));
    await devices[1].open(await devices[0].save());
    if (steps.length % 2) await devices[1].send({ type: "play-seed", text: "b" });
    const held = await Promise.all(devices.map(async (each) => gamesIn(await each.backUp())));
    const world = { files: [], backups: [] };
    const made = [...new Set(held.flat().map(({ line }) => line))];
    const undone = new Set();

    const act = async (index, name, pick) => {
      const [player, other, before] = [devices[index], devices[1 - index], held[index]];
      const onTable = parseRecord(await player.save()).record;
      await APART[name][1]({ ...world, player, other, games: before }, pick);
      const [was, is] = [lineOf(onTable), lineOf(parseRecord(await player.save()).record)];
      if (name === "undo" && was !== is && was.startsWith(is)) undone.add(was);
      if (["roll", "score"].includes(name) && was !== is) made.push(is);
      const after = (held[index] = gamesIn(await player.backUp()));

      const backup = name === "restore" && world.backups[pick % world.backups.length];
      const incoming = name === "exchange" ? held[1 - index] : backup ? gamesIn(backup) : [];
      const lost = [...before, ...incoming].filter(
        (game) => !has(after, game) && !undone.has(game.line),
      );
      expect(lost.filter(({ line }) => name !== "delete" || line !== was)).toEqual([]);
      const own = after.filter(({ guest }) => !guest);
      for (const game of own)
        expect(
          has(
            own.filter((each) => each !== game),
            game,
          ),
        ).toBe(false);
    };
    /** Scores, sends that over, takes it back, and sends again. A move made only there must go. */
    const regret = async (index, pick) => {
      const [count, send] = [made.length, () => act(1 - index, "exchange")];
      await act(index, "score", pick);
      const line = made[count];
      await send();
      await act(index, "undo");
      await send();
      if (!undone.has(line) || made.filter((each) => each.startsWith(line)).length > 1) return;
      met.undone++;
      expect(has(held[1 - index], { line })).toBe(false);
    };
    for (const [index, name, pick] of [...steps, [0, "finish", 0], [1, "finish", 1]]) {
      if (name === "regret") await regret(index, pick);
      else if (name !== "finish") await act(index, name, pick);
      else
        for (let rounds = 0; rounds < 2 && !devices[index].view.result; rounds++)
          for (const move of ["roll", "score"]) await act(index, move, pick);
    }
    for (const index of [0, 1, 0]) await act(index, "exchange");

    const [ours, theirs] = held.map((games) =>
      games.map(({ line, repeated }) => `${line} ${repeated}`).sort(),
    );
    expect(ours).toEqual(theirs);
    const own = held[0].filter(({ guest }) => !guest);
    met.parted += own.length - new Set(own.map(({ id }) => id)).size;
    const firsts = own.filter(
      (game) => !game.repeated && game.rounds[CATEGORIES.length - 1]?.category,
    );
    const seeds = [...new Set(firsts.map((game) => game.seed))].sort();
    met.rivals += firsts.length - seeds.length;
    const ranked = [];
    for (const [index, player] of devices.entries()) {
      const slots = (await player.listed("Top ten")).map(({ action }) => action.command.page.game);
      ranked.push(slots.map((slot) => held[index].find((game) => game.slot === slot).line).sort());
    }
    expect([ranked[0].map((line) => line.split(" ")[0]), ranked[1]]).toEqual([seeds, ranked[0]]);
  });
  await fc.assert(property, { seed: 11, numRuns: 20, endOnFailure: true });
  expect(Math.min(...Object.values(met))).toBeGreaterThan(4);
}, 120_000);
