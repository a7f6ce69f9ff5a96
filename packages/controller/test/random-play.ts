import { CATEGORIES, parseRecord } from "@poker-dice/core";
import fc from "fast-check";
import { expect } from "vitest";
import { memoryStorage, sitDown } from "./player.js";

// Random play, checked against the rule for versions. Each resolves to how often it met what it is for.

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

/** No move is dropped unless it was undone, and a seed ranks once, alike on both. */
export async function twoDevices(numRuns) {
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
  await fc.assert(property, { seed: 11, numRuns, endOnFailure: true });
  return met;
}

// Three devices on one seed. The model is each scoring that was made, and which devices it has reached.

const THREE = {
  ...{ save, open },
  backUp: APART.backUp,
  restore: [3, restore[1]],
  resume: APART.resume,
  delete: APART.delete,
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
 * What happens to one copy takes no scoring, finish or rank from a copy that did not see it. Only
 * the first finish ranks, and not if it had a hint. An older backup of one's own changes no move.
 */
export async function threeDevices(numRuns) {
  const met = { sameMove: 0, fairFirst: 0, hintedFirst: 0, ownBackup: 0 };
  const start = await nearTheEnd();
  const property = fc.asyncProperty(stepsOf(THREE, 3, 60), async (steps) => {
    const devices = [];
    for (const texts of start) {
      const player = await sitDown({ storage: memoryStorage(texts) });
      devices.push({ player, games: gamesIn(await player.backUp()), seen: new Set() });
    }
    const world = { files: [], backups: [] };
    /** For each file and backup: who wrote it, and the scorings that had reached them. */
    const sources = { files: [], backups: [] };
    const scorings = [];
    const firstFinish = () => scorings.find(({ ends }) => ends);
    const onTable = async (player) => parseRecord(await player.save()).record;
    const rankedOn = async ({ player, games }) =>
      (await player.listed("Top ten")).map(
        ({ action }) => games.find(({ slot }) => slot === action.command.page.game).line,
      );

    async function act(index, name, pick) {
      const [device, other] = [devices[index], devices[(index + 1 + (pick % 2)) % 3]];
      const { player, games: before, seen } = device;
      await player.send({ type: "close" });
      const was = lineOf(await onTable(player));
      await THREE[name][1]({ ...world, player, other: other.player, games: before }, pick);
      const record = await onTable(player);
      const line = lineOf(record);
      device.games = gamesIn(await player.backUp());

      const kind = ["save", "open"].includes(name) ? "files" : "backups";
      if (["save", "backUp"].includes(name)) sources[kind].push({ device, seen: [...seen] });
      const source = ["open", "restore"].includes(name)
        ? sources[kind][pick % sources[kind].length]
        : name === "exchange" && other;
      for (const scoring of source?.seen ?? []) seen.add(scoring);
      if (name === "score" && line !== was) {
        const ends = Boolean(player.view.result) && !record.repeated;
        met.sameMove += scorings.some((each) => each.line === line && each.device !== device);
        seen.add(scorings[scorings.push({ device, line, ends, fair: !record.hinted }) - 1]);
      }
      if (name === "undo" && line !== was && was.startsWith(line))
        for (const scoring of seen) scoring.gone ||= scoring.line === was;
      if (name === "delete") {
        device.hasDeleted = true;
        for (const scoring of scorings)
          scoring.gone ||= scoring.device === device && was.startsWith(scoring.line);
      }

      const mine = scorings.filter((each) => each.device === device && !each.gone);
      expect(mine.filter((each) => !has(device.games, each)).map(({ line }) => line)).toEqual([]);
      const first = firstFinish();
      if (source && mine.includes(first) && first.fair)
        expect(await rankedOn(device)).toEqual([first.line]);
      if (name === "restore" && source?.device === device && !device.hasDeleted) {
        met.ownBackup++;
        expect(device.games.filter((game) => !has(before, game))).toEqual([]);
      }
    }
    // Left to chance, the first finish would seldom be one with a hint.
    if (steps.length % 3 === 0)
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
    const fair = scorings.filter((each) => each.ends && each.fair).map(({ line }) => line);
    expect([ranked.length <= 1, ranked.filter((line) => !fair.includes(line))]).toEqual([true, []]);
    const first = firstFinish();
    if (!first || first.gone) return;
    met[first.fair ? "fairFirst" : "hintedFirst"]++;
    expect(ranked).toEqual(first.fair ? [first.line] : []);
  });
  await fc.assert(property, { seed: 11, numRuns, endOnFailure: true });
  return met;
}
