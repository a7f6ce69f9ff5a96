import { CATEGORIES, parseRecord } from "@poker-dice/core";
import fc from "fast-check";
import { expect } from "vitest";
import { memoryStorage, sitDown } from "./player.js";

// Random play, checked against the rule for copies. Each resolves to how often it met what it is for.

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

/** No move that was shown without a warning is lost, and no game is doubled. */
export async function threeWindows(numRuns) {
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
      if (player.view.notice || player.view.news?.includes("in another window")) continue;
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
  await fc.assert(property, { seed: 11, numRuns, endOnFailure: true });
  return checked;
}

// Three devices on one seed. The model is the lines of play in each one's backup, and each finish.

const { roll, score, undo, save, open, backUp, restore } = ACTIONS;

function gamesIn(backup) {
  return JSON.parse(backup).items.flatMap(([key, text]) => {
    const [, slot] = /^games\/(.*)\.dice$/.exec(key) ?? [];
    const { record } = slot ? parseRecord(text) : {};
    return slot ? { ...record, slot, line: lineOf(record) } : [];
  });
}

const lineOf = (record) => `${record.seed} ${record.id} ${movesOf(record).join("")}`;
const has = (games, { line }) => games.some((game) => game.line.startsWith(line));

const THREE = {
  ...{ save, open },
  backUp: [2, backUp[1]],
  restore: [3, restore[1]],
  resume: [
    2,
    ({ player, games }, pick) =>
      games.length > 0 && player.send({ type: "resume", game: games[pick % games.length].slot }),
  ],
  delete: [1, ({ player }) => player.send({ type: "delete", game: player.view.gameId })],
  roll: [1, roll[1]],
  undo: [5, undo[1]],
  hint: [
    3,
    async ({ player }) => {
      if (!player.view.hand) await player.roll();
      await player.hint();
    },
  ],
  again: [1, ({ player }) => player.send({ type: "play-seed", text: "a" })],
  // With few categories to choose from, two devices often make the same scoring.
  score: [
    14,
    async (world, pick) => {
      if (world.player.view.result) return;
      if (!world.player.view.hand) await world.player.roll();
      await score[1](world, pick);
    },
  ],
  exchange: [4, async ({ player, other }) => player.restore(await other.backUp())],
};

/** Two devices have one game, two rounds from its end. The third has a first attempt of its own. */
async function nearTheEnd() {
  const [a, b, c] = [await sitDown({ seed: "a" }), await sitDown(), await sitDown({ seed: "a" })];
  for (const player of [a, c]) await player.play(CATEGORIES.slice(2));
  await b.open(await a.save());
  return [a, b, c].map(({ storage }) => storage.texts);
}

/**
 * A move goes only by an Undo or a Delete, and only on that device. In the end the devices agree, and
 * the seed's first finish is the one game that ranks, unless it had a hint.
 */
export async function threeDevices(numRuns) {
  const met = { undone: 0, parted: 0, fairFirst: 0, hintedFirst: 0 };
  const start = await nearTheEnd();
  let run = 0;
  const property = fc.asyncProperty(stepsOf(THREE, 3, 60), async (steps) => {
    const devices = [];
    for (const texts of start) {
      const player = await sitDown({ storage: memoryStorage(texts) });
      devices.push({ player, games: gamesIn(await player.backUp()) });
    }
    const world = { files: [], backups: [] };
    const finishes = [];
    const onTable = async (player) => parseRecord(await player.save()).record;
    const rankedOn = async ({ player, games }) =>
      (await player.listed("Top ten")).map(
        ({ action }) => games.find(({ slot }) => slot === action.command.page.game).line,
      );

    async function act(index, name, pick) {
      const [device, other] = [devices[index], devices[(index + 1 + (pick % 2)) % 3]];
      const { player, games: before } = device;
      await player.send({ type: "close" });
      const was = lineOf(await onTable(player));
      const backup = name === "restore" && world.backups[pick % world.backups.length];
      const incoming = name === "exchange" ? other.games : backup ? gamesIn(backup) : [];
      await THREE[name][1]({ ...world, player, other: other.player, games: before }, pick);
      const record = await onTable(player);
      const line = lineOf(record);
      device.games = gamesIn(await player.backUp());

      if (name === "score" && line !== was && player.view.result && !record.repeated)
        finishes.push({ device, line, fair: !record.hinted });
      const erases = name === "delete" || (name === "undo" && line !== was && was.startsWith(line));
      met.undone += erases && name === "undo";
      for (const finish of finishes)
        finish.gone ||= erases && finish.device === device && finish.line === was;
      const lost = [...before, ...incoming].filter((game) => !has(device.games, game));
      expect(lost.filter((game) => !erases || game.line !== was)).toEqual([]);
      const [first] = finishes;
      if (first?.device === device && first.fair && !first.gone)
        expect(await rankedOn(device)).toEqual([first.line]);
    }
    // Left to chance, the first finish would seldom be one with a hint.
    if (run++ % 3 === 0)
      for (const name of ["hint", "score", "score"]) await act(steps.length % 2 ? 0 : 2, name, 0);
    for (const step of steps) await act(...step);
    for (const index of [0, 1, 2, 0, 1]) await act(index, "exchange", 1);

    const ends = [];
    for (const device of devices) {
      const own = device.games.filter(({ guest }) => !guest);
      const lines = own.map(({ line, hinted, repeated }) => `${line} ${hinted} ${repeated}`);
      ends.push({ lines: lines.sort(), ranked: await rankedOn(device) });
    }
    expect(ends).toEqual([ends[0], ends[0], ends[0]]);
    const [{ ranked }] = ends;
    const ids = devices[0].games.map(({ id }) => id);
    met.parted += ids.length - new Set(ids).size;
    const fair = finishes.filter((each) => each.fair).map(({ line }) => line);
    expect([ranked.length <= 1, ranked.filter((line) => !fair.includes(line))]).toEqual([true, []]);
    const [first] = finishes;
    if (!first || first.gone) return;
    met[first.fair ? "fairFirst" : "hintedFirst"]++;
    expect(ranked).toEqual(first.fair ? [first.line] : []);
  });
  await fc.assert(property, { seed: 11, numRuns, endOnFailure: true });
  return met;
}
