import { CATEGORIES, parseRecord } from "@poker-dice/core";
import { describe, expect, test } from "vitest";
import { typed } from "../../core/test/typed.js";
import { listedNames, roundOf, sitDown } from "./player.js";

const HANDS = "11234 22561 33316 44452 55536 66612 22214 41444 33663 12346 23456 55155 62546";
/** A whole game in which each round holds its first two dice once. */
const GAME = CATEGORIES.map((category, at) => {
  const hand = HANDS.split(" ")[at] ?? "31624";
  return `[${hand.slice(0, 2)}]365 / ${hand} = ${category}`;
});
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
  test("that has grown is the same game, under any name and through an older backup", async () => {
    const player = await sitDown();
    await open(player, [...head, ...GAME.slice(0, 3)]);
    const backup = await player.backUp();
    await open(player, [...head, ...GAME.slice(0, 5)], "renamed.dice");
    await open(player, [...head, ...GAME]);
    await open(player, [...head, ...GAME]);
    expect(player.view).toMatchObject({ page: undefined, round: "Game over" });
    await player.restore(backup);
    expect(await gamesOf(player)).toBe(1);
  });

  test("with other moves is another game under another name", async () => {
    const player = await sitDown();
    await open(player, [...head, ...GAME]);
    await open(player, [...head, ...mistyped(GAME)], "what-if.dice");
    expect([player.view.page, await gamesOf(player)]).toEqual([undefined, 2]);
  });

  describe.each([
    ["adds the brackets", bare(GAME), GAME],
    ["mends a die", mistyped(GAME).slice(0, 4), GAME.slice(0, 4)],
    ["removes a stray last line", [...GAME.slice(0, 5), OTHER[0]], GAME.slice(0, 5)],
    ["is another game", ["12345 = ls", "66612 = sixes"], OTHER],
  ])("of the same name that %s", (_, first, second) => {
    async function asked() {
      const player = await sitDown();
      for (const lines of [first, second]) await open(player, [...head, ...lines]);
      expect(player.view.page.title).toBe("Replace the earlier game?");
      expect(player.view.news).not.toContain("Undo");
      expect(await roundsOf(player)).toEqual(parseRecord(typed(second.join("\n"))).record.rounds);
      return player;
    }

    test("replaces the game if the player says so", async () => {
      const player = await asked();
      const opened = player.state();
      await player.act("Replace");
      expect([player.view.page, player.view.news]).toEqual([
        undefined,
        "Replaced the earlier game.",
      ]);
      expect([player.state(), await gamesOf(player)]).toEqual([opened, 1]);
    });

    test("is kept beside it otherwise, and is not asked about again", async () => {
      const player = await asked();
      expect(await gamesOf(await sitDown({ storage: player.storage }))).toBe(2);
      await player.act("Keep both");
      await open(player, [...head, ...second]);
      expect([player.view.page, await gamesOf(player)]).toEqual([undefined, 2]);
    });
  });

  test("replaces no game that has been played on here, unasked", async () => {
    const player = await sitDown();
    await open(player, [...head, ...GAME.slice(0, 3)]);
    await player.play(["chance"]);
    await open(player, [...head, ...GAME.slice(0, 3)]);
    expect(player.view).toMatchObject({
      round: roundOf(4),
      page: { title: "Replace the earlier game?" },
    });
    expect(await gamesOf(player)).toBe(2);
  });
});

test.each([
  ["corrected", mistyped(GAME)],
  ["grown", GAME.slice(0, 3)],
])("a file that is %s on one device and opened whole on another is one game", async (_, first) => {
  const [a, b] = [await sitDown(), await sitDown()];
  for (const lines of [first, GAME]) await open(a, lines);
  if (a.view.page) await a.act("Replace");
  await open(b, GAME);
  const backups = [await a.backUp(), await b.backUp()];
  for (const each of [a, b]) {
    for (const backup of backups) await each.restore(backup);
    expect(await listedNames(each)).toEqual(["friday.dice"]);
  }
});

test("a corrected date does not come back from an older backup", async () => {
  const player = await sitDown();
  await open(player, ["date: 2026-12-19", ...GAME]);
  const backup = await player.backUp();
  await open(player, ["date: 2026-12-18", ...GAME]);
  await player.restore(backup);
  expect((await player.listed("Recent games")).map(({ cells }) => cells[0])).toEqual([
    "2026-12-18",
  ]);
});

test("a file that gains or changes its seed is one game, on that seed", async () => {
  const player = await sitDown();
  for (const head of [[], ["seed: kitchn"], ["seed: kitchen"]])
    await open(player, [...head, ...GAME.slice(0, 3)]);
  expect([player.view.seed, player.view.page, await gamesOf(player)]).toEqual([
    "kitchen",
    undefined,
    1,
  ]);
});

test("a whole game is mine though its seed did not deal it, and leaves me that seed to play", async () => {
  const player = await sitDown();
  await open(player, ["seed: kitchen", ...GAME]);
  expect(player.view.news).toBe(
    "Opened friday.dice. Its seed, “kitchen”, did not deal these dice.",
  );
  expect(player.view.result.summary).toMatch(/^You scored/);
  await player.send({ type: "play-seed", text: "kitchen" });
  expect(player.view).toMatchObject({ round: roundOf(1), practice: undefined });
});

test("a typed game that is saved and played on elsewhere comes back as the same game", async () => {
  const [here, there] = [await sitDown(), await sitDown()];
  await open(here, GAME.slice(0, 3));
  await there.open(await here.save());
  await there.play(["chance"]);
  await here.open(await there.save());
  expect([here.state(), await listedNames(here)]).toEqual([there.state(), ["friday.dice"]]);
});

test("a game with an id is no typed file's to replace", async () => {
  const player = await sitDown();
  await open(player, ["seed: kitchen", "game-id: mine", ...mistyped(GAME).slice(0, 3)]);
  await open(player, ["seed: kitchen", ...GAME.slice(0, 3)]);
  expect([player.view.page, await gamesOf(player)]).toEqual([undefined, 2]);
});

test("a typed file whose seed dealt its dice is asked about like any other", async () => {
  const player = await sitDown();
  for (const category of ["ones", "fours"])
    await open(player, ["seed: walnut", `44413 = ${category}`]);
  await player.act("Replace");
  expect([player.view.card.total, await gamesOf(player)]).toEqual([12, 1]);
});

test("a whole typed game cannot be dealt again, and an unfinished one goes on with dealt dice", async () => {
  const player = await sitDown();
  await open(player, GAME);
  await player.send({ type: "same-dice" });
  expect(player.view.status).toContain("cannot be dealt again");
  await player.open("11666 = sixes");
  await player.roll();
  expect(player.view).toMatchObject({ round: roundOf(2), entry: undefined, canScore: true });
});
