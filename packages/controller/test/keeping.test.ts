import { CATEGORIES } from "@poker-dice/core";
import { describe, expect, test, vi } from "vitest";
import { roundOf, sitDown, withLowScore } from "./player.js";

describe("files", () => {
  test("a game saved mid-round goes on elsewhere with the same dice to come", async () => {
    const [here, there] = [await sitDown(), await sitDown()];
    await here.play(["chance"]);
    await here.roll();
    await here.toggle(1);
    await there.open(await here.save());
    expect(there.state()).toEqual(here.state());
    await Promise.all([here.roll(), there.roll()]);
    expect(there.state()).toEqual(here.state());
  });

  test("a bad file is refused by line, and the game is untouched", async () => {
    const player = await sitDown();
    await player.roll();
    const before = player.state();
    await player.open("12345 = ones\n12347");
    expect(player.view.status).toBe(
      "Cannot open game.dice: line 2: roll 1 has a face of 7, but a die shows 1 to 6.",
    );
    expect(player.state()).toEqual(before);
  });

  test("a game that goes elsewhere and comes back, however often, is one ranked game", async () => {
    const [here, there] = [await sitDown(), await sitDown()];
    await here.roll();
    await there.open(await here.save());
    await there.toggle(0);
    await there.play();
    await here.open(await there.save());
    await here.open(await there.save());
    expect(await here.listed("Top ten")).toHaveLength(1);
    expect(here.storage.keys("games")).toHaveLength(1);
  });

  test("a finished game with no seed is stored once", async () => {
    const player = await sitDown();
    const typed = CATEGORIES.map((category) => `12345 = ${category}`).join("\n");
    await player.open(typed);
    await player.open(typed);
    expect((await player.listed("Recent games")).map(({ cells }) => cells.at(-1))).toEqual([
      "Practice: own dice",
    ]);
  });

  test("an older save neither rolls the stored game back nor ranks", async () => {
    const player = await sitDown();
    await player.roll();
    const early = await player.save();
    await player.play();
    await player.open(early);
    expect(player.view).toMatchObject({
      round: roundOf(1),
      practice: "Practice: played before",
    });
    expect(await player.listed("Top ten")).toHaveLength(1);
  });
});

describe("starting", () => {
  test("a seed resumes its game, and leaves another in progress alone", async () => {
    const first = await sitDown({ seed: "walnut" });
    const { storage } = first;
    await first.roll();
    await (await sitDown({ storage, seed: "hazel" })).roll();
    expect((await sitDown({ storage, seed: " WALNUT" })).state()).toEqual(first.state());
    expect(await first.listed("Unfinished")).toHaveLength(2);
  });

  test("a finished game is still there after a reload, and gives way to a new one after Quit", async () => {
    const player = await sitDown({ seed: "walnut", storage: await withLowScore() });
    await player.play();
    expect(
      (await sitDown({ storage: player.storage, seed: "walnut", link: true })).view.result.isBest,
    ).toBe(true);
    await player.menu("quit");
    expect((await sitDown({ storage: player.storage })).view.round).toBe(roundOf(1));
  });

  test.each(["walnut", "2026-12-25"])(
    "seed %s, finished and left on the table, is dealt again",
    async (seed) => {
      const player = await sitDown({ seed });
      await player.play();
      const { view } = await sitDown({ storage: player.storage, seed });
      expect([view.round, view.practice]).toEqual([roundOf(1), "Practice: played before"]);
    },
  );

  test.each([
    ["Train", { type: "train" }],
    ["your replay", { type: "replay", step: 0 }],
  ])("a reload says that it has ended %s, and a new window does not", async (what, command) => {
    let note;
    const host = { windowStorage: { read: () => note, write: (text) => (note = text) } };
    const player = await sitDown({ host });
    const { storage } = player;
    await player.play(["ones"]);
    await player.send({ ...command, game: player.view.gameId });
    expect((await sitDown({ storage })).view.news).toBe("Welcome back.");
    expect((await sitDown({ storage, host })).view.news).toContain(`reload ended ${what}`);
    expect((await sitDown({ storage, host })).view.news).toBe("Welcome back.");
  });

  test("starting and playing touch as many keys with many games stored as with one", async () => {
    const calls = async (games) => {
      const player = await sitDown();
      for (let game = 0; game < games; game++) await player.play().then(() => player.menu("new"));
      const spies = ["read", "update", "list"].map((method) => vi.spyOn(player.storage, method));
      const next = await sitDown({ storage: player.storage });
      let counts;
      // What is looked up once the last move is on show costs that move nothing.
      next.controller.subscribe(({ result }) => {
        if (result)
          counts ??= [...spies.map((spy) => spy.mock.calls.length), spies[2].mock.calls.flat()];
      });
      await next.play();
      return counts;
    };
    const withOne = await calls(1);
    expect(await calls(12)).toEqual(withOne);
    expect(withOne[3]).toEqual([]);
  });
});

describe("two windows", () => {
  async function twoWindows(rounds) {
    const one = await sitDown();
    await one.play(CATEGORIES.slice(0, rounds));
    await one.roll();
    return [one, await sitDown({ storage: one.storage })];
  }

  test.each([
    ["a move", (player) => player.roll()],
    ["a refused move", (player) => player.score("ones")],
    ["a refresh", (player) => player.controller.refresh()],
  ])("a stale one catches up on %s, and rolls nothing back", async (_, act) => {
    const [one, stale] = await twoWindows(1);
    await one.play(["chance", "twos"]);
    await act(stale);
    expect(stale.view.status).toContain("another window");
    expect(stale.state()).toEqual(one.state());
    expect((await sitDown({ storage: one.storage })).state()).toEqual(one.state());
  });

  test("a hint counts, though another window has held a die and released it meanwhile", async () => {
    const [one, stale] = await twoWindows(1);
    await stale.menu("review");
    await one.toggle(0);
    await one.toggle(0);
    await stale.hint();
    expect(stale.view.coaching).toBeDefined();
    expect((await sitDown({ storage: one.storage })).view.practice).toBe("Practice: hint used");
  });

  test("both finishing one game make one finished game", async () => {
    const windows = await twoWindows(CATEGORIES.length - 1);
    await Promise.all(windows.map((player) => player.score(CATEGORIES.at(-1))));
    expect(await windows[0].listed("Recent games")).toHaveLength(1);
  });

  test("each finishing its own game make two", async () => {
    const [one, two] = await twoWindows(0);
    await two.menu("new");
    await Promise.all([one.play(), two.play()]);
    expect(await one.listed("Top ten")).toHaveLength(2);
  });

  test("moves that could not be saved are kept beside another window's", async () => {
    const [one, two] = await twoWindows(CATEGORIES.length - 2);
    one.storage.broken = true;
    await one.score(CATEGORIES.at(-1));
    one.storage.broken = false;
    await two.play(CATEGORIES.slice(-2));
    await one.play([CATEGORIES.at(-2)]);
    expect(await two.listed("Recent games")).toHaveLength(2);
  });
});

describe("damage", () => {
  test.each([
    ["garbage", () => "\0\0\0"],
    ["nothing", () => ""],
    ["a legal game cut short", (text) => text.slice(0, text.indexOf("\n2."))],
  ])("a stored game that holds %s is set aside, and the others load", async (_, damage) => {
    const first = await sitDown();
    const { storage } = first;
    await first.play();
    await first.menu("new");
    await first.play(["ones", "twos"]);
    const key = storage.keys("games")[1];
    const damaged = damage(storage.texts.get(key));
    storage.texts.set(key, damaged);

    const player = await sitDown({ storage });
    expect(player.view.notice).toContain("set aside");
    expect(storage.keys("damaged").map((aside) => storage.texts.get(aside))).toEqual([damaged]);
    expect(await player.listed("Top ten")).toHaveLength(1);
  });

  test("a game damaged while it is played is set aside, and play is saved anew", async () => {
    const player = await sitDown();
    await player.roll();
    player.storage.texts.set(player.storage.keys("games")[0], "?\0?");
    await player.score("chance");
    expect(player.storage.keys("damaged")).toHaveLength(1);
    expect((await sitDown({ storage: player.storage })).state()).toEqual(player.state());
  });

  test("a game from a newer release is left where it is", async () => {
    const first = await sitDown({ seed: "walnut" });
    await first.roll();
    const [key] = first.storage.keys("games");
    first.storage.texts.set(key, "Poker Dice 2\n...");
    const player = await sitDown({ storage: first.storage, seed: "walnut" });
    await player.roll();
    expect(player.view.notice).toContain("newer");
    expect(player.storage.texts.get(key)).toBe("Poker Dice 2\n...");
  });

  test.each(["{", "null", '{"current":{"id":"../x","seed":"a"}}', '{"current":7}'])(
    "notes that hold %s cost no game",
    async (text) => {
      const first = await sitDown();
      await first.play();
      first.storage.texts.set("current.json", text).set("best.json", text);
      const player = await sitDown({ storage: first.storage });
      await player.play();
      expect(await player.listed("Top ten")).toHaveLength(2);
    },
  );
});

test("with storage full the game goes on, says so, and is saved when there is room", async () => {
  const player = await sitDown();
  player.storage.broken = true;
  await player.roll();
  expect(player.view.notice).toBe(
    "Your game is not being saved (disk full). Save As can keep a copy.",
  );
  await player.play();
  expect(player.view).toMatchObject({
    round: "Game over",
    notice: expect.stringContaining("not being saved"),
    unsaved: true,
  });
  await player.menu("new");
  expect(await player.listed("Top ten")).toHaveLength(1);

  player.storage.broken = false;
  await player.roll();
  expect(await (await sitDown({ storage: player.storage })).listed("Top ten")).toHaveLength(1);
});
