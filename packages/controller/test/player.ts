import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { Coach, diceToHold } from "@poker-dice/coach";
import { CATEGORIES, SINGLES } from "@poker-dice/core";
import { buttonsOf, menuItem, startController } from "../src/index.js";
import { typed } from "../../core/test/typed.js";

const table = readFileSync(createRequire(import.meta.url).resolve("@poker-dice/coach/table.bin"));
export const coach = new Coach(table);

// Every test meets the same clock and the same random bytes, whichever tests ran before it.
let clock, streams;
export function resetWorld() {
  [clock, streams] = [new Date(2026, 11, 25, 12).getTime(), {}];
}
// Each length has a stream of its own, so that a fresh seed does not depend on the moves before it.
const randomBytes = (count) =>
  Uint8Array.from(
    { length: count },
    () => (streams[count] = ((streams[count] ?? 1) * 48271) % 2147483647) >> 8,
  );

/** Storage in a Map. Set `broken` to make every write fail, and `blind` every read too. */
export function memoryStorage(initial = []) {
  const texts = new Map(initial);
  const write = (change) => {
    if (storage.broken || storage.blind) throw new Error("disk full");
    change();
  };
  const storage = {
    texts,
    broken: false,
    keys: (folder) => [...texts.keys()].filter((key) => key.startsWith(`${folder}/`)),
    async read(key) {
      if (storage.blind) throw new Error("no answer");
      return texts.get(key);
    },
    async *list(prefix) {
      if (storage.blind) throw new Error("no answer");
      yield [...texts].filter(([key]) => key.startsWith(prefix));
    },
    update: async (key, change) =>
      write(() => {
        const text = change(texts.get(key));
        if (text === undefined) texts.delete(key);
        else texts.set(key, text);
      }),
    move: async (from, to) => write(() => texts.set(to, texts.get(from)).delete(from)),
  };
  return storage;
}

/** A `Start`, from one given whole or from a test's shorthand for it. */
function startOf({ start, seed, link, daily, ownDice, train }) {
  if (link) return { kind: "links", links: [{ seed }] };
  const kind =
    (daily && "daily") || (ownDice && "own-dice") || (train && "train") || (seed && "seed");
  return start ?? (kind ? { kind, seed } : undefined);
}

/** Opens a window on some storage, and plays in it as a front end would. */
export async function sitDown({ storage = memoryStorage(), host = {}, ...asked } = {}) {
  const downloads = [];
  const controller = await startController(
    {
      terminal: true,
      storage,
      now: () => new Date((clock += 10)),
      randomBytes,
      loadSolution: async () => table,
      askToOpen: () => {},
      askToShare: () => {},
      showProgress: () => {},
      askToSave: (file) => downloads.push(file),
      ...host,
    },
    startOf(asked),
  );
  const player = {
    storage,
    controller,
    table,
    send: (command) => controller.send(command).then(controller.settled),
    menu: (id) => player.send(menuItem(player.view, id).command),
    /** Presses whatever on show has this id. */
    press: (id) => player.send(buttonsOf(player.view).find((button) => button.id === id).command),
    /** Chooses one of the open page's buttons. */
    act: (label) =>
      player.send(player.view.page.actions.find((action) => action.label === label).command),
    hint: () => player.send({ type: "hint", sure: true }),
    /** The lines that Share would copy, or else those that it shows. */
    async share() {
      await player.menu("share");
      const { actions, blocks } = player.view.page;
      return actions[0]?.command.text?.split("\n") ?? blocks[0].lines;
    },
    /** The words of one of the result's lines. */
    line: (id) => player.view.result.lines.find((line) => line.id === id)?.label,
    backUp: async () => (await player.menu("back-up"), downloads.at(-1).text),
    restore: (text) =>
      player.send({ type: "restore", file: { name: "backup.json", bytes: Buffer.from(text) } }),
    roll: () => player.send({ type: "roll" }),
    toggle: (position) => player.send({ type: "toggle", position }),
    score: (category) => player.send({ type: "score", category }),
    open: (text, name = "game.dice") =>
      player.send({ type: "load", file: { name, bytes: Buffer.from(typed(text)) } }),
    save: async () => (await player.menu("save"), downloads.at(-1).text),
    /** All that a player would call "the game". */
    state: () => {
      const { seed, round, hand, card } = player.view;
      return {
        seed,
        round,
        hand,
        points: card.columns.flatMap(({ rows }) => rows.map(({ points }) => points)),
        total: card.total,
      };
    },
    async play(categories = CATEGORIES) {
      for (const category of categories) {
        await player.roll();
        await player.score(category);
      }
    },
    /** The decision on the table, as the coach takes it. */
    position() {
      const { dice, card, hand } = player.view;
      const taken = card.columns
        .flatMap(({ rows }) => rows)
        .filter(({ state }) => state === "taken");
      return {
        dice: dice.map(({ face }) => face),
        rollsLeft: Number(/(\d) rolls? left/.exec(hand)?.[1] ?? 0),
        used: taken.map(({ category }) => category),
        singles: taken.reduce(
          (sum, { category, value }) => sum + (SINGLES.includes(category) ? value : 0),
          0,
        ),
      };
    },
    async choose({ hold, category }) {
      if (category) return player.score(category);
      const held = diceToHold(player.position().dice, hold);
      await player.send({ type: "hold", positions: [...held.keys()].filter((at) => held[at]) });
      await player.roll();
    },
    /** Plays to the end, picking from the coach's options: by default the best. */
    async playWell(pick = (options) => options[0]) {
      while (!player.view.result) {
        if (!player.view.hand) await player.roll();
        await player.choose(pick(coach.rank(player.position())));
      }
    },
    /** Plays to the end as a strategy would. */
    playAs: (strategy) => player.playWell(() => strategy(player.position())),
    /** The rows of one of History's lists. */
    async listed(title) {
      await player.menu("history");
      return blockOf(player.view.page, title)?.rows ?? [];
    },
  };
  controller.subscribe((view) => {
    // The controller tells of an error and plays on, which would hide a fault from the tests.
    if (view.news?.includes("That did not work")) throw new Error(view.news);
    player.view = view;
  });
  await controller.settled();
  return player;
}

/** Matches the buttons under the dice. */
export const rollsLeft = (left) => [{}, { id: "roll", detail: `${left} left` }, {}];

/** Storage that holds one ranked game, in which the fewest points on offer were always taken. */
export async function withLowScore() {
  const player = await sitDown({ seed: "low" });
  while (!player.view.result) {
    await player.roll();
    const open = player.view.card.columns
      .flatMap(({ rows }) => rows)
      .filter(({ state }) => state !== "taken");
    await player.score(open.toSorted((a, b) => a.value - b.value)[0].category);
  }
  await player.menu("quit");
  return player.storage;
}

export function blockOf(page, title) {
  return page.blocks
    .flatMap((block) => block.blocks ?? block)
    .find((block) => block.title === title);
}

/** A clock to give a window as its host's `now`. Each reading is a little later than the last. */
export function clockAt(...date) {
  let time = new Date(...date).getTime();
  return {
    now: () => new Date((time += 10)),
    set: (...next) => (time = new Date(...next).getTime()),
    pass: (hours) => (time += hours * 3_600_000),
  };
}

export const roundsOn = (page) => page.blocks.at(-1).rows;

/** Every decision's row in a Review. */
export const decisionsOn = (page) => roundsOn(page).flatMap(({ details }) => details);

export const textOf = (page) => JSON.stringify(page.blocks);

export const roundOf = (number) => `Round ${number} of ${CATEGORIES.length}`;

export const SINGLES_AT_45 = "11122=ones\n22211=twos\n33311=threes\n44411=fours\n55511=fives\n";

export const figuresOf = (page) => page.blocks.find(({ kind }) => kind === "figures").figures;

/** The names in History, unfinished games first. */
export const listedNames = async (player) =>
  [...(await player.listed("Unfinished")), ...(await player.listed("Recent games"))].map(
    ({ cells }) => cells[1],
  );
