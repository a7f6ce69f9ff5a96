import { CATEGORIES, parseRecord } from "@poker-dice/core";
import { describe, expect, test } from "vitest";
import { figuresOf, clockAt, memoryStorage, roundsOn, sitDown, withLowScore } from "./player.js";

const countsAs = async (player) =>
  (await player.listed("Recent games")).map(({ cells }) => cells.at(-1));

test("a game gets its id and its date at its first roll", async () => {
  const clock = clockAt(2026, 11, 25, 12);
  const player = await sitDown({ host: { now: clock.now } });
  clock.set(2026, 11, 29, 12);
  await player.roll();
  clock.set(2026, 11, 30, 12);
  await player.score("chance");
  expect(parseRecord(await player.save()).record).toMatchObject({
    id: expect.any(String),
    date: "2026-12-29",
  });
});

describe("other people's files", () => {
  test.each([
    ["this release", (text) => text],
    ["a release without ids", (text) => text.replace(/game-id.*\n/, "")],
  ])(
    "a friend's finished daily from %s is kept beside mine, and is not mine",
    async (_, written) => {
      const friend = await sitDown({ daily: true });
      await friend.playWell();
      const player = await sitDown({ daily: true, storage: await withLowScore() });
      await player.roll();
      const mine = player.state();
      await player.open(written(await friend.save()));
      await player.open(written(await friend.save()));
      expect(player.view.result).toMatchObject({
        isBest: false,
        summary: expect.stringContaining("This game scored"),
      });
      await player.menu("review");
      expect(roundsOn(player.view.page)).toHaveLength(CATEGORIES.length);

      expect(await countsAs(player)).toEqual(["Practice: not yours", "Ranked"]);
      expect(figuresOf(player.view.page)[0].value).toBe("1");
      await player.menu("daily");
      expect([player.state(), player.view.race]).toEqual([
        mine,
        "To beat: " + friend.view.card.total,
      ]);
    },
  );

  test("one cannot be changed by Undo", async () => {
    const [friend, player] = [await sitDown(), await sitDown()];
    await friend.play();
    await player.open(await friend.save());
    await player.menu("undo");
    expect(player.view).toMatchObject({ refused: true, round: "Game over" });
  });

  test("the same old save, opened three times, is one practice copy", async () => {
    const player = await sitDown();
    await player.roll();
    const old = await player.save();
    await player.play(["ones", "twos"]);
    for (let times = 0; times < 3; times++) await player.open(old);
    expect(player.storage.keys("games")).toHaveLength(2);
  });
});

describe("asking for a seed", () => {
  test("resumes the ranked attempt, not a later practice copy", async () => {
    const player = await sitDown({ seed: "walnut" });
    await player.roll();
    const old = await player.save();
    await player.play(["ones", "twos"]);
    const ranked = player.state();
    await player.open(old);
    await player.score("chance");
    const again = await sitDown({ storage: player.storage, seed: "walnut" });
    expect([again.state(), again.view.practice]).toEqual([ranked, undefined]);
  });

  test("by a link shows my result, with a way to play it again that a reload keeps", async () => {
    const first = await sitDown({ seed: "walnut" });
    const { storage } = first;
    await first.play();
    await first.menu("quit");
    const player = await sitDown({ storage, seed: "walnut", link: true });
    expect(player.state()).toEqual(first.state());
    await player.menu("review");
    await player.act("Same dice");
    await player.roll();
    expect(player.view.practice).toBe("Practice: played before");
    expect((await sitDown({ storage, seed: "walnut", link: true })).state()).toEqual(
      player.state(),
    );
  });
});

describe("a sync tool", () => {
  async function withOlderCopy() {
    const player = await sitDown();
    await player.play(CATEGORIES.slice(0, 1));
    const [key] = player.storage.keys("games");
    const older = player.storage.texts.get(key);
    await player.play(CATEGORIES.slice(1, 4));
    return { player, key, older, texts: player.storage.texts };
  }

  test.each([
    ["a move", (player) => player.roll()],
    ["a refresh", (player) => player.controller.refresh()],
    ["Quit", (player) => player.menu("quit")],
  ])("that puts an older copy back rolls nothing back at %s", async (_, act) => {
    const { player, key, older, texts } = await withOlderCopy();
    texts.set(key, older);
    await act(player);
    expect(player.view.round).toContain("Round 5 ");
    expect((await sitDown({ storage: player.storage })).state()).toEqual(player.state());
  });

  test("that leaves a conflicted copy has it count once, and deleted with its game", async () => {
    const { player, key, older, texts } = await withOlderCopy();
    await player.play(CATEGORIES.slice(4));
    texts.set(key.replace(".dice", " (conflicted copy).dice"), texts.get(key));
    texts.set(key.replace(".dice", ".sync-conflict-1.dice"), older);
    expect(await player.listed("Unfinished")).toEqual([]);
    const rows = await player.listed("Top ten");
    expect(rows).toHaveLength(1);
    await player.send({ type: "delete", game: rows[0].action.command.page.game });
    expect(player.storage.keys("games")).toEqual([]);
  });

  test("that brings another device's game on the same seed loses neither", async () => {
    const [here, there] = [await sitDown({ daily: true }), await sitDown({ daily: true })];
    await here.play(["ones", "twos"]);
    await there.play(["threes"]);
    for (const key of there.storage.keys("games"))
      here.storage.texts.set(key, there.storage.texts.get(key));
    await here.roll();
    expect(here.view).toMatchObject({
      round: expect.stringContaining("Round 3 "),
      practice: undefined,
    });
    expect(await here.listed("Unfinished")).toHaveLength(2);
  });
});

test.each([
  ["a move", (player) => player.roll()],
  ["a refresh", (player) => player.controller.refresh()],
])("a deleted game stays deleted at %s in a window that still shows it", async (_, act) => {
  const one = await sitDown();
  await one.play(["ones"]);
  const other = await sitDown({ storage: one.storage });
  await one.send({ type: "delete", game: one.view.gameId });
  await act(other);
  expect(other.view.status).toContain("deleted in another window");
  expect(one.storage.keys("games")).toEqual([]);
});

test("no link is offered for a game of one's own dice", async () => {
  const player = await sitDown({ seed: "walnut", host: { address: "https://example.test/" } });
  expect(player.view.link.url).toBe("https://example.test/?seed=walnut");
  await player.open("11666 = sixes");
  expect(player.view.link).toBeUndefined();
});

test("a game played under other rules is left untouched, out of the figures, and backed up", async () => {
  const first = await sitDown();
  await first.play();
  const [key] = first.storage.keys("games");
  const text = `${first.storage.texts.get(key).replace(/ruleset.*\n/, "")}`.replace(
    "seed:",
    "ruleset: 0badc0de\nseed:",
  );
  const player = await sitDown({ storage: memoryStorage([[key, text]]) });
  expect(await player.listed("Recent games")).toEqual([]);
  expect(player.view.notice).toContain("other rules");
  const other = await sitDown();
  await other.restore(await player.backUp());
  expect([player.storage.texts.get(key), other.storage.texts.get(key)]).toEqual([text, text]);
});
