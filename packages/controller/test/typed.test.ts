import { CATEGORIES, parseRecord } from "@poker-dice/core";
import { describe, expect, test } from "vitest";
import { listedNames, roundOf, sitDown } from "./player.js";

const HANDS = "11234 22561 33316 44452 55536 66612 22214 41444 33663 12346 23456 55155 62546";
/** A whole game in which each round holds its first two dice once. */
const GAME = HANDS.split(" ").map(
  (hand, at) => `[${hand.slice(0, 2)}]365 / ${hand} = ${CATEGORIES[at]}`,
);
const OTHER = ["65521 = chance", "41413 = ones", "26363 = threes"];

const open = (player, lines, name = "friday.dice") => player.open(lines.join("\n"), name);
const roundsOf = async (player) => parseRecord(await player.save()).record.rounds;
const gamesOf = async (player) => (await listedNames(player)).length;
const bare = (lines) => lines.map((line) => line.replace(/[[\]]/g, ""));
const mistyped = (lines) => lines.with(0, lines[0].replace("11234", "11235"));

describe.each([
  ["with no seed", []],
  ["with a seed", ["seed: kitchen"]],
])("a typed file %s", (_, head) => {
  test.each([
    ["adds the brackets", bare(GAME), GAME],
    ["removes a stray line", GAME.slice(0, 5).toSpliced(1, 0, OTHER[0]), GAME.slice(0, 5)],
    ["removes a stray last line", [...GAME.slice(0, 5), OTHER[0]], GAME.slice(0, 5)],
    ["removes a line from a whole game", GAME, GAME.toSpliced(2, 1)],
    ["mends a die of its only roll", ["11235 = ones"], ["11234 = ones"]],
    ["mends its only category", ["11234 = twos"], ["11234 = ones"]],
    ["mends its first round and grows", mistyped(GAME).slice(0, 1), GAME],
    ["mends a die of a whole game", mistyped(GAME), GAME],
  ])("stays one game if its correction %s", async (_, wrong, right) => {
    const player = await sitDown();
    await open(player, [...head, ...wrong]);
    const backup = await player.backUp();
    await open(player, [...head, ...right]);
    expect(player.view).toMatchObject({ page: undefined, refused: false });
    await player.restore(backup);
    expect(await roundsOf(player)).toEqual(parseRecord(await saved(right)).record.rounds);
    expect(await gamesOf(player)).toBe(1);
  });

  test("is another game under another name", async () => {
    const player = await sitDown();
    await open(player, [...head, ...GAME]);
    await open(player, [...head, ...mistyped(GAME)], "what-if.dice");
    expect([player.view.page, await gamesOf(player)]).toEqual([undefined, 2]);
  });

  test("that is an older copy takes nothing back", async () => {
    const player = await sitDown();
    await open(player, [...head, ...GAME.slice(0, 6)]);
    await open(player, [...head, ...GAME.slice(0, 4)]);
    expect(player.view.round).toBe(roundOf(7));
  });

  describe("that is only partly alike", () => {
    const alike = [...head, ...GAME.slice(0, 2), ...OTHER.slice(0, 1), "44413 = fours"];
    async function asked() {
      const player = await sitDown();
      await open(player, [...head, ...GAME.slice(0, 5)]);
      const backup = await player.backUp();
      await open(player, alike);
      expect(player.view.page.title).toBe("Replace the earlier game?");
      return [player, backup];
    }

    test("replaces the game if the player says so, for good", async () => {
      const [player, backup] = await asked();
      const pages = player.view.pages;
      await player.act("Replace");
      expect(player.view).toMatchObject({ page: undefined, round: roundOf(5) });
      await player.send({ type: "show", pages });
      expect(player.view.page).toBeUndefined();
      await player.menu("undo");
      expect(player.view.news).toContain("Took back Fours");
      await player.restore(backup);
      expect(await gamesOf(player)).toBe(1);
    });

    test("is kept beside it otherwise, and is not asked about again", async () => {
      const [player] = await asked();
      expect(await gamesOf(await sitDown({ storage: player.storage }))).toBe(2);
      await player.act("Keep both");
      await open(player, alike);
      expect([player.view.page, await gamesOf(player)]).toEqual([undefined, 2]);
    });
  });
});

/** The same lines as a new player saves them. */
async function saved(lines) {
  const player = await sitDown();
  await open(player, lines);
  return player.save();
}

test("a correction that adds or changes the seed is one game, on that seed", async () => {
  const player = await sitDown();
  for (const head of [[], ["seed: kitchn"], ["seed: kitchen"]])
    await open(player, [...head, ...GAME.slice(0, 3)]);
  expect([player.view.seed, player.view.news]).toEqual(["kitchen", "Opened friday.dice."]);
  expect(await gamesOf(player)).toBe(1);
  await player.send({ type: "play-seed", text: "kitchn" });
  expect(player.view.practice).toBe("Practice: seed replayed");
});

describe("a typed game that Save As has written", () => {
  test("is corrected by that file too, and keeps its name", async () => {
    const player = await sitDown();
    await open(player, mistyped(GAME));
    await player.open((await player.save()).replace("1 1 2 3 5", "1 1 2 3 4"), "saved.dice");
    expect(await roundsOf(player)).toEqual(parseRecord(await saved(GAME)).record.rounds);
    const names = (await player.listed("Recent games")).map(({ cells }) => cells[1]);
    expect(names).toEqual(["friday.dice"]);
  });

  test("carries an Undo back", async () => {
    const [here, there] = [await sitDown(), await sitDown()];
    await open(here, GAME.slice(0, 3));
    await here.play(["chance"]);
    await there.open(await here.save());
    await there.menu("undo");
    await here.open(await there.save());
    expect(here.state()).toEqual(there.state());
  });
});

test("a guest's game that a correction has replaced is no friend's", async () => {
  const player = await sitDown();
  await open(player, ["seed: kitchen", ...GAME]);
  await open(player, ["seed: kitchen", ...GAME.slice(1)]);
  expect(player.view.toBeat).toBeUndefined();
});

test("a correction wins over a backup made while the game was played on here", async () => {
  const player = await sitDown();
  await open(player, mistyped(GAME).slice(0, 4));
  await player.roll();
  const backup = await player.backUp();
  await player.score("chance");
  await open(player, GAME.slice(0, 6));
  await player.restore(backup);
  expect(await gamesOf(player)).toBe(1);
});

test("a game with an id is no typed file's to correct", async () => {
  const player = await sitDown();
  await open(player, ["seed: kitchen", "game-id: mine", ...mistyped(GAME).slice(0, 3)]);
  await open(player, ["seed: kitchen", ...GAME.slice(0, 3)]);
  expect(await gamesOf(player)).toBe(2);
});

test("a correction that would lose rounds played here asks first", async () => {
  const player = await sitDown();
  await open(player, mistyped(GAME).slice(0, 3));
  await player.play(["chance"]);
  await open(player, GAME.slice(0, 3));
  expect(player.view.page.title).toBe("Replace the earlier game?");
});

describe("a file with no id, whose seed dealt its dice", () => {
  async function dealt(categories) {
    const player = await sitDown({ seed: "walnut" });
    await player.play(categories);
    return (await player.save()).replace(/(game-id|stamps|finished).*\n/g, "");
  }

  test("is corrected like any other if it was typed", async () => {
    const player = await sitDown();
    for (const first of ["ones", "fours"])
      await player.open(`Friday\n${await dealt([first, "twos"])}`);
    expect([player.view.card.total >= 16, await gamesOf(player)]).toEqual([true, 1]);
  });

  test("rewrites nothing unasked, once the game has been played on", async () => {
    const player = await sitDown();
    await player.open(`Friday\n${await dealt(["ones"])}`);
    await player.play(["twos"]);
    await player.open(`Friday\n${await dealt(["fours", "twos"])}`);
    expect(player.view.page.title).toBe("Replace the earlier game?");
  });

  test("is another friend's, if the first release saved both under one name", async () => {
    const player = await sitDown();
    for (const categories of [CATEGORIES, CATEGORIES.toReversed()])
      await player.open(await dealt(categories));
    expect([player.view.page, await gamesOf(player)]).toEqual([undefined, 2]);
  });
});

describe("a typed file", () => {
  const rounds = (hand) => CATEGORIES.map((id) => `${hand} = ${id}`);

  test("opened again, grown or corrected, is one row under its name, with a date that was added", async () => {
    const player = await sitDown();
    const lines = rounds("12346");
    await player.open(lines.slice(0, 3).join("\n"), "Friday.dice");
    await player.open(lines.join("\n"), "Friday.dice");
    const backup = await player.backUp();
    await player.open(
      `date: 2026-12-18\n${lines.with(0, "11146 = ones").join("\n")}`,
      "Friday.dice",
    );
    await player.restore(backup);
    expect(await listedNames(player)).toEqual(["Friday.dice"]);
    const [{ cells, action }] = await player.listed("Recent games");
    await player.send(action.command);
    const { record } = parseRecord(await player.save());
    expect([cells[0], record.rounds[0].rolls[0].dice]).toEqual(["2026-12-18", [1, 1, 1, 4, 6]]);
  });

  test("that has the name of another game's file replaces nothing", async () => {
    const player = await sitDown();
    for (const lines of [rounds("12346"), rounds("66654").slice(0, 2), rounds("22335")])
      await player.open(lines.join("\n"));
    expect(await listedNames(player)).toEqual(Array(3).fill("game.dice"));
  });

  test("that the game has gone on from takes nothing back, and says so", async () => {
    const player = await sitDown();
    await player.open("11666 = sixes");
    await player.play(["chance"]);
    await player.open("11666 = sixes");
    expect([player.view.round, player.view.news]).toEqual([
      roundOf(3),
      "Opened game.dice. The game here has gone further, and stays so.",
    ]);
  });

  test("of one round is not replaced by a namesake", async () => {
    const player = await sitDown();
    for (const line of ["11666 = sixes", "12345 = chance"]) await player.open(line);
    expect(await listedNames(player)).toEqual(["game.dice", "game.dice"]);
  });

  test("cannot be dealt again", async () => {
    const player = await sitDown();
    await player.open(rounds("12346").join("\n"));
    await player.send({ type: "same-dice" });
    expect(player.view.status).toContain("cannot be dealt again");
  });

  test("that is not finished goes on with dealt dice", async () => {
    const player = await sitDown();
    await player.open("11666 = sixes");
    await player.roll();
    expect(player.view).toMatchObject({ round: roundOf(2), entry: undefined, canScore: true });
  });
});
