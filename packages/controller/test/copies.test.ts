import { CATEGORIES, parseRecord } from "@poker-dice/core";
import { describe, expect, test } from "vitest";

import { sitDown } from "./player.js";

const LAST = CATEGORIES.length - 1;
const rows = async (player, list) => (await player.listed(list)).map(({ cells }) => cells);
const countsAs = async (player) => (await rows(player, "Recent games")).map((row) => row.at(-1));
const recordOf = async (player) => parseRecord(await player.save()).record;

/** Each way for one device's game to reach another. */
const WAYS = [
  ["Restore", async (from, to) => to.restore(await from.backUp())],
  ["Open", async (from, to) => to.open(await from.save())],
];

/** Each device gets what the other had before either heard from the other. */
async function exchange(a, b, carry = WAYS[0][1]) {
  const sent = { backUp: await a.backUp(), save: await a.save() };
  await carry(b, a);
  await carry({ backUp: () => sent.backUp, save: () => sent.save }, b);
}

/** Two devices with one game on the table, some rounds in and just rolled. */
async function twoDevices(rounds, start = { daily: true }) {
  const [a, b] = [await sitDown(start), await sitDown()];
  await a.play(CATEGORIES.slice(0, rounds));
  await a.roll();
  await b.restore(await a.backUp());
  await b.send({ type: "resume", game: a.view.gameId });
  return [a, b];
}

describe.each(WAYS)("by %s", (_, carry) => {
  test.each([3, LAST])(
    "a hold on another device takes back no scoring, after %i rounds",
    async (rounds) => {
      const [a, b] = await twoDevices(rounds);
      await a.score(CATEGORIES[rounds]);
      const [scored, game] = [a.state(), a.view.gameId];
      await b.toggle(0);
      await carry(b, a);
      await a.send({ type: "resume", game });
      expect([a.state(), a.view.practice]).toEqual([scored, undefined]);
      await carry(a, b);
      expect([b.state(), b.storage.keys("games").length]).toEqual([scored, 1]);
    },
  );

  test("an Undo stays on its device, and the other's copy brings the scoring back", async () => {
    const [a, b] = await twoDevices(LAST);
    await a.score(CATEGORIES[LAST]);
    await carry(a, b);
    const [game, finished] = [b.view.gameId, b.state()];
    await b.send({ type: "undo", sure: true });
    expect(await b.save()).not.toMatch(/^(finished|undone|stamps):/m);
    await exchange(a, b, carry);
    for (const each of [a, b]) {
      await each.send({ type: "resume", game });
      expect([each.state(), await countsAs(each)]).toEqual([finished, ["Ranked"]]);
    }
  });

  test("a finish that was taken back has no claim to have been first", async () => {
    const [a, b] = await twoDevices(LAST);
    await b.score(CATEGORIES[LAST]);
    await b.send({ type: "undo", sure: true });
    await a.score(CATEGORIES[LAST]);
    await b.hint();
    await b.score(CATEGORIES[LAST]);
    await exchange(a, b, carry);
    for (const each of [a, b])
      expect((await countsAs(each)).sort()).toEqual(["Practice: hint used", "Ranked"]);
  });

  test("a scoring stays, though another device made the same one and then another", async () => {
    const [a, b] = await twoDevices(5);
    await a.score("sixes");
    await a.menu("undo");
    await a.score("chance");
    await b.score("sixes");
    const totals = [a, b].map(({ view }) => `${view.card.total}`).sort();
    await exchange(a, b, carry);
    for (const each of [a, b])
      expect((await rows(each, "Unfinished")).map((row) => row[2]).sort()).toEqual(totals);
  });

  test("a fair finish ranks, and a copy that had a hint is another game", async () => {
    const [a, b] = await twoDevices(4);
    await a.play(CATEGORIES.slice(4, 6));
    const earlier = await a.backUp();
    await a.play(CATEGORIES.slice(6));
    await b.hint();
    await exchange(a, b, carry);
    for (const each of [a, b]) {
      await each.restore(earlier);
      expect(await countsAs(each)).toEqual(["Ranked"]);
      expect((await rows(each, "Unfinished")).map((row) => row.slice(3))).toEqual([
        ["5", "Practice: hint used"],
      ]);
      await each.menu("new");
      await each.menu("daily");
      expect(each.view.news).toContain("You have finished today's game.");
    }
  });

  test("a fair finish ranks, though a copy makes the same moves later with a hint", async () => {
    const [a, b] = await twoDevices(LAST);
    await b.hint();
    for (const each of [a, b]) await each.score(CATEGORIES[LAST]);
    await exchange(a, b, carry);
    for (const each of [a, b])
      expect((await countsAs(each)).sort()).toEqual(["Practice: hint used", "Ranked"]);
  });

  test("an Undo does not take back what another device has played since", async () => {
    const [a, b] = await twoDevices(0);
    await a.score("ones");
    await carry(a, b);
    await b.play(["twos"]);
    await a.menu("undo");
    await a.score("chance");
    await carry(b, a);
    expect((await rows(a, "Unfinished")).map((row) => row[3]).sort()).toEqual(["2", "3"]);
  });

  test("a game finished in two ways is kept twice, and the first ranks on both devices", async () => {
    const [a, b] = await twoDevices(3);
    await b.play(CATEGORIES.slice(3).reverse());
    await a.playWell();
    const [first, second] = [b.view.card.total, a.view.card.total];
    await exchange(a, b, carry);
    for (const each of [a, b]) {
      expect((await rows(each, "Top ten")).map((row) => row.at(-1))).toEqual([`${first}`]);
      const lost = (await each.listed("Recent games")).find(
        ({ cells }) => cells[2] === `${second}`,
      );
      expect(lost.cells.at(-1)).toBe("Practice: played before");
      await each.send(lost.action.command);
      expect(JSON.stringify(each.view.page)).toContain("Practice: played before.");
      await each.send({ type: "resume", game: lost.action.command.page.game });
      expect([each.view.practice, each.view.result.isBest]).toEqual([
        "Practice: played before",
        false,
      ]);
    }
  });
});

test("one daily played on two devices ranks once, though their backups cross", async () => {
  const [a, b] = [await sitDown({ daily: true }), await sitDown({ daily: true })];
  await b.play(["ones"]);
  const early = await b.backUp();
  await b.play(CATEGORIES.slice(1));
  await a.playWell();
  await a.restore(early);
  expect(a.view.practice).toBeUndefined();
  const [fromA, fromB] = [await a.backUp(), await b.backUp()];
  await a.restore(fromB);
  await b.restore(fromA);
  expect([a.view.practice, b.view.practice]).toEqual(["Practice: played before", undefined]);
  for (const each of [a, b])
    expect(await countsAs(each)).toEqual(["Practice: played before", "Ranked"]);
});

test.each([7, LAST + 1])(
  "a practice copy made from a file costs its game no rank, after %i rounds",
  async (rounds) => {
    const [a, b] = [await sitDown({ daily: true }), await sitDown({ daily: true })];
    await a.play(CATEGORIES.slice(0, 6));
    await b.roll();
    await b.open(await a.save());
    expect(b.view.practice).toBe("Practice: played before");
    await a.play(CATEGORIES.slice(6, rounds));
    await exchange(a, b);
    await a.play(CATEGORIES.slice(rounds));
    await exchange(a, b);
    for (const each of [a, b]) expect(await countsAs(each)).toEqual(["Ranked"]);
  },
);

test("a finish with a hint counts as the seed's first, and Restore says what that costs", async () => {
  const [a, b] = [await sitDown({ seed: "walnut" }), await sitDown({ seed: "walnut" })];
  await a.roll();
  await a.hint();
  await a.play();
  await b.play(CATEGORIES.toReversed());
  await exchange(a, b);
  expect(b.view.news).toContain(
    `Seed walnut (${b.view.card.total} points) is now practice: played before.`,
  );
  expect(a.view.news).not.toContain("now practice");
  for (const each of [a, b])
    expect(await countsAs(each)).toEqual(["Practice: played before", "Practice: hint used"]);
});

test("of two first attempts that are both unfinished, either may yet rank", async () => {
  const [a, b] = [await sitDown({ seed: "walnut" }), await sitDown({ seed: "walnut" })];
  await a.play(["ones"]);
  await b.play(["twos"]);
  await a.restore(await b.backUp());
  expect((await rows(a, "Unfinished")).map((row) => row.at(-1))).toEqual(["Ranked", "Ranked"]);
});

test("Restore names three games whose rank it changes, and counts the rest", async () => {
  const [a, b] = [await sitDown(), await sitDown()];
  for (const text of "abcde") {
    await a.send({ type: "play-seed", text });
    await a.roll();
    await b.open(await a.save());
    await a.hint();
  }
  await b.restore(await a.backUp());
  expect(b.view.news).toMatch(
    /of 5\.( Seed . \(0 points\) is now practice: hint used\.){3} The same goes for 2 more games\.$/,
  );
});

test("own dice: an Undo of several moves leaves a scoring that it never saw", async () => {
  const [a, b] = [await sitDown({ ownDice: true }), await sitDown()];
  const roll = (player) => player.send({ type: "roll", faces: [1, 2, 3, 4, 4] });
  await roll(a);
  await b.open(await a.save());
  for (const each of [a, b]) await each.score("fours");
  await roll(a);
  await b.restore(await a.backUp());
  for (let times = 0; times < 2; times++) await a.send({ type: "undo" });
  await a.score("chance");
  await b.restore(await a.backUp());
  expect((await rows(b, "Unfinished")).map((row) => row[2]).sort()).toEqual(["14", "8"]);
});

test("a new device shows the ranked daily game as the day's, and not its replay", async () => {
  const [a, b] = [await sitDown({ daily: true }), await sitDown({ daily: true })];
  await a.play();
  const ranked = a.state();
  await a.send({ type: "same-dice" });
  await a.play(CATEGORIES.toReversed());
  await b.restore(await a.backUp());
  await b.menu("daily");
  expect([b.state(), b.view.practice]).toEqual([ranked, undefined]);
});

test("a game that has lost its rank is in the way of no new best", async () => {
  const [a, b] = [await sitDown({ seed: "walnut" }), await sitDown({ seed: "walnut" })];
  await a.play();
  await b.playWell();
  await a.restore(await b.backUp());
  await a.send({ type: "play-seed", text: "hazel" });
  await a.playWell((options) => options[1] ?? options[0]);
  expect(a.view.card.total).toBeLessThan(b.view.card.total);
  expect(a.view.result.isBest).toBe(true);
});

test("a sync tool's copy of another device's daily ranks once too, until the first is deleted", async () => {
  const [a, b] = [await sitDown({ daily: true }), await sitDown({ daily: true })];
  await b.play();
  await a.playWell();
  const [key] = b.storage.keys("games");
  a.storage.texts.set(key.replace(".dice", " (conflicted copy).dice"), b.storage.texts.get(key));
  const [first] = await a.listed("Top ten");
  await a.controller.refresh();
  expect([first.cells.at(-1), a.view.practice]).toEqual([
    `${b.view.card.total}`,
    "Practice: played before",
  ]);
  await a.send({ type: "delete", game: first.action.command.page.game });
  expect([a.view.practice, await countsAs(a)]).toEqual([undefined, ["Ranked"]]);
});

describe("my own file", () => {
  test("undone and finished elsewhere is listed beside my game, and each row deletes only itself", async () => {
    const [here, there] = [await sitDown(), await sitDown()];
    await here.play(CATEGORIES.slice(0, 10));
    await there.open(await here.save());
    await here.play(CATEGORIES.slice(10));
    const mine = await rows(here, "Top ten");
    await there.menu("undo");
    await there.score(CATEGORIES[LAST]);
    await there.play(CATEGORIES.slice(9, LAST));
    const file = await there.save();
    await here.open(file);
    expect(here.view.news).toContain("It is your game, played another way. Both are kept.");
    await here.open(file);
    expect(await countsAs(here)).toEqual(["Practice: played before", "Ranked"]);
    expect(JSON.parse(await here.backUp()).items).toHaveLength(2);
    await here.send({ type: "delete", game: here.view.gameId });
    expect([await rows(here, "Top ten"), await countsAs(here)]).toEqual([mine, ["Ranked"]]);
  });

  test.each([
    ["undone", (player) => player.send({ type: "undo", sure: true })],
    ["deleted", (player) => player.send({ type: "delete", game: player.view.gameId })],
  ])("is no guest's once its game is %s", async (_, act) => {
    const player = await sitDown();
    await player.play();
    const file = await player.save();
    await act(player);
    for (let times = 0; times < 2; times++) await player.open(file);
    expect([(await recordOf(player)).guest, player.view.practice]).toEqual([undefined, undefined]);
    expect(await countsAs(player)).toHaveLength(1);
  });

  test.each([5, LAST + 1])(
    "that is opened before a backup of %i rounds is one game, mine",
    async (rounds) => {
      const [old, player] = [await sitDown(), await sitDown()];
      await old.play(CATEGORIES.slice(0, rounds));
      const backup = await old.backUp();
      await old.play(CATEGORIES.slice(rounds));
      await player.open(await old.save());
      const bookmark = player.storage.texts.get("current.json");
      await player.restore(backup);
      // As after `import`, which leaves the bookmark alone.
      player.storage.texts.set("current.json", bookmark);
      for (const each of [await sitDown({ storage: player.storage }), player]) {
        expect([each.state(), each.view.practice]).toEqual([old.state(), undefined]);
        expect([await countsAs(each), await rows(each, "Unfinished")]).toEqual([["Ranked"], []]);
      }
    },
  );

  test.each([
    ["a question is up", {}, (player) => player.roll(), (player) => player.menu("hint")],
    [
      "a roll is half entered",
      { ownDice: true },
      (player) => player.send({ type: "roll", faces: [1, 2, 3, 4, 4] }),
      (player) => player.roll().then(() => player.send({ type: "face", face: 6 })),
    ],
  ])("saved later goes on the table while %s", async (_, start, begin, wait) => {
    const [here, there] = [await sitDown(start), await sitDown()];
    await begin(here);
    await there.open(await here.save());
    await there.score("chance");
    await wait(here);
    await here.open(await there.save());
    expect([here.state(), here.view.question]).toEqual([there.state(), undefined]);
  });

  test("that I have since played another way, with a hint, is practice", async () => {
    const player = await sitDown();
    await player.play(["chance"]);
    const file = await player.save();
    await player.menu("undo");
    await player.hint();
    await player.score("ones");
    await player.open(file);
    expect(player.view.practice).toBe("Practice: played before");
  });

  test("whose seed an editor has garbled says that it did not deal its dice", async () => {
    const [here, there] = [await sitDown({ seed: "café" }), await sitDown()];
    await here.play(["ones"]);
    const file = await here.save();
    await there.open(file);
    expect(there.view.news).toBe("Opened game.dice.");
    await there.open(Buffer.from(file).toString("latin1"));
    expect(there.view.news).toContain("Its seed, “cafã©”, did not deal these dice.");
  });
});
