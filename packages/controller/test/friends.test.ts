import { newcomer } from "@poker-dice/coach/teaching";
import { CATEGORIES } from "@poker-dice/core";
import { describe, expect, test } from "vitest";
import {
  WEB,
  compareWith,
  follow,
  hastily,
  linkFrom,
  namesOn,
  paste,
  perfectly,
  leaderboardOf,
  withoutRules,
} from "./friend.js";
import { blockOf, coach, sitDown } from "./player.js";

describe("the leaderboard", () => {
  test("gives only names and scores until I finish, and then who played best", async () => {
    const seed = "<b>é & co.";
    const [ana, bo] = [
      await linkFrom(perfectly, { seed, name: "Ana" }),
      await linkFrom(hastily, { seed }),
    ];
    expect(ana.url.length).toBeLessThan(240);
    const player = await follow(ana.url);
    expect(player.view.status).toContain(`Ana scored ${ana.score}. Can you beat it?`);
    const { storage } = player;
    for (const { url } of [bo, ana, bo]) await follow(url, { storage });
    await player.play(["ones"]);
    await player.menu("review");
    expect(blockOf(player.view.page, "Friends").rows).toEqual([
      { cells: ["Ana", `${ana.score}`] },
      { cells: ["Friend 2", `${bo.score}`] },
    ]);
    expect(await player.listed("Recent games")).toEqual([]);

    await player.playWell();
    expect(player.view.result).toMatchObject({ actions: [{}, { id: "share" }, {}], primary: 1 });
    const rows = (await leaderboardOf(player)).map(({ cells }) => cells);
    expect(rows.map(([name, score]) => [name, Number(score)])).toEqual([
      ["Perfect play", ana.score],
      ["Ana", ana.score],
      ["You", player.view.card.total],
      ["Friend 2", bo.score],
    ]);
    const pars = rows.map(([, score, luck, lost]) =>
      (score - luck.replace("−", "-") + Number(lost)).toFixed(1),
    );
    expect(new Set(pars).size).toBe(1);
    expect(player.view.page.blocks[0].text).toMatch(/^Ana played best, .* 1 of your 2 friends/);
    expect([await player.listed("Top ten"), storage.keys("games").length]).toMatchObject([[{}], 3]);
  });

  test("leads to a comparison whose luck and play add up to the margin", async () => {
    const { url, score } = await linkFrom(perfectly, { name: "Ana" });
    const player = await follow(url);
    await player.play();
    for (const name of ["Ana", "Perfect play"]) {
      const [, margin, lucky, luck, play] = new RegExp(
        `^You lost by (\\d+)\\. (You|${name}) had the better luck, by ([\\d.]+)\\. ${name} played better, by ([\\d.]+)\\.$`,
      ).exec(await compareWith(player, name));
      expect(Number(margin)).toBe(score - player.view.card.total);
      expect(Number(play) + (lucky === "You" ? -luck : +luck)).toBeCloseTo(margin, 6);
      expect(blockOf(player.view.page, "The rounds that decided it").rows).toHaveLength(3);
    }
  });

  test("has a friend's file as one row with their link, from either side", async () => {
    const { friend, url } = await linkFrom(hastily);
    const player = await follow(url);
    await player.playWell();
    await player.open(await friend.save());
    for (let side = 0; side < 2; side++) {
      expect(await namesOn(player)).toEqual(["Perfect play", "You", "Friend"]);
      expect(await compareWith(player, "Friend")).toMatch(/^You won by \d+\..* You played better/);
      await player.send({ type: "undo" });
    }
  });

  test("keeps the score to beat on show in a practice game", async () => {
    const { url, score } = await linkFrom(hastily);
    const player = await follow(url);
    await player.roll();
    await player.hint();
    expect(player.view).toMatchObject({
      practice: "Practice: hint used",
      race: `To beat: ${score}`,
    });
  });

  test("keeps a new name over the link's, and a removal until the link is opened anew", async () => {
    const { url } = await linkFrom(hastily, { name: "Ana" });
    const player = await follow(url);
    const { storage } = player;
    await player.playWell();
    const backup = await player.backUp();
    await compareWith(player, "Ana");
    await player.act("Rename…");
    await player.send({ ...player.view.page.field.command, text: "Mum" });
    expect(player.view.page.title).toBe("You and Mum");
    await follow(url, { storage });
    await player.restore(backup);
    await compareWith(player, "Mum");

    await player.act("Remove");
    await player.restore(backup);
    const reloaded = await follow(url, { storage, reloaded: true });
    expect(reloaded.view.news).not.toContain("Mum");
    expect(await namesOn(reloaded)).toEqual([]);
    expect(await namesOn(await follow(url, { storage }))).toContain("Mum");
  });

  test.each([
    [
      "were not the seed's",
      "seed: oak\n66666 = sixes",
      "own dice",
      "did not play this seed's dice",
    ],
    ["came from the first dealer", "seed: walnut\n44464", "other dice", "had different dice"],
    ["came with hints", "seed: walnut\nhinted: yes\n44413", "helped", "had the coach's help"],
  ])("and the invitation say so when a friend's dice %s", async (_, start, caveat, words) => {
    const { url } = await linkFrom(async (player) => (await player.open(start), player.playWell()));
    const player = await follow(url);
    expect(player.view.news).toMatch(new RegExp(`^Your friend scored \\d+, but ${words}`));
    await player.play();
    expect(await namesOn(player)).toContain(`Friend (${caveat})`);
    expect(await compareWith(player, "Friend")).toContain(words);
  });
});

test("game over says how I did against one friend, and tells their score once", async () => {
  const [strong, weak] = [
    await linkFrom(perfectly, { name: "Ana" }),
    await linkFrom(hastily, { name: "Bo" }),
  ];
  const lead = strong.score - weak.score;
  await paste(strong.friend, weak.url);
  await paste(weak.friend, strong.url);
  expect([strong.friend.line("friends"), weak.friend.line("friends")]).toEqual([
    `You beat Bo by ${lead}`,
    `Ana beat you by ${lead}`,
  ]);
  expect(strong.friend.view.news).toContain(`Bo scored ${weak.score}.`);
});

test("after each scoring I stand against whoever led after that round", async () => {
  const totals = { Ana: [], Bo: [] };
  const links = [];
  for (const [name, order] of [
    ["Ana", CATEGORIES],
    ["Bo", CATEGORIES.toReversed()],
  ]) {
    const play = async (friend) => {
      for (const category of order)
        totals[name].push((await friend.play([category]), friend.view.card.total));
    };
    links.push((await linkFrom(play, { name })).url);
  }
  const player = await follow(links.join(" "));
  const met = new Set();
  for (const [round, category] of CATEGORIES.toReversed().slice(0, -1).entries()) {
    await player.roll();
    if (round > 1)
      await player.choose({ hold: coach.rank(player.position()).find(({ hold }) => hold).hold });
    await player.score(category);
    const best = Math.max(totals.Ana[round], totals.Bo[round]);
    const lead = player.view.card.total - best;
    const [, name, total, words] = /^(\w+) had (\d+): (.*)$/.exec(player.view.race);
    expect([totals[name][round], Number(total)]).toEqual([best, best]);
    expect(words).toBe(
      ["a tie", `you lead by ${lead}`, `you trail by ${-lead}`].at(Math.sign(lead)),
    );
    met.add(Math.sign(lead));
  }
  expect(met.size).toBeGreaterThan(1);
});

test("a replay wins nothing, whoever's it is, and is no second friend", async () => {
  const { friend, url, score } = await linkFrom(hastily, { name: "Ana" });
  await friend.send({ type: "same-dice" });
  await friend.playWell();
  const replay = (await friend.share()).at(-1);
  const player = await follow(replay);
  expect([player.view.race, player.view.news]).toEqual([
    undefined,
    expect.not.stringContaining("beat"),
  ]);
  await paste(player, url);
  expect(player.view.race).toBe(`To beat: ${score}`);
  await player.playAs(newcomer);
  expect(player.line("friends")).toBe(`You beat Ana by ${player.view.card.total - score}`);
  expect(await namesOn(player)).toEqual(["Perfect play", "Ana (replayed)", "You", "Ana"]);
  expect(player.view.page.blocks[0].text).toMatch(/^You played best/);
  expect(await compareWith(player, "Ana (replayed)")).not.toMatch(/won|lost|played better/);

  await player.send({ type: "close" });
  await player.send({ type: "same-dice" });
  await player.playWell();
  await player.menu("review");
  expect([player.line("friends"), player.view.page.blocks[0].text]).toEqual([
    `Ana scored ${score}`,
    "Only first attempts without help can win.",
  ]);
});

describe("friends who could be confused", () => {
  test("are numbered, and none reads as me", async () => {
    const player = await sitDown({ seed: "walnut", host: WEB });
    await player.play();
    for (const name of ["Sam", "Sam", "Sam 1", "You"])
      await paste(player, (await linkFrom(hastily, { name })).url);
    expect(player.view.news).toContain("Your friend scored");
    expect((await namesOn(player)).slice(1).sort().join()).toBe("Sam,Sam 1,Sam 2,You,You 4");
  });

  test("tie with me on the leaderboard as in the comparison", async () => {
    const player = await follow((await linkFrom(perfectly, { name: "Ana" })).url);
    await player.playWell();
    expect(await compareWith(player, "Ana")).toContain("You played equally well.");
    await paste(player, "?seed=walnut");
    await player.menu("review");
    expect(player.view.page.blocks[0].text).toBe(
      "You and Ana played equally well, and had the same luck.",
    );
    await paste(player, (await linkFrom(hastily, { name: "Bo" })).url);
    await player.menu("review");
    expect(player.view.page.blocks[0].text).toMatch(/^You and Ana played best, and [^.]+\.$/);
  });

  test("are not counted out when they all played better", async () => {
    const { url } = await linkFrom(perfectly);
    const player = await follow(`${url} ${(await linkFrom(perfectly)).url}`);
    await player.play();
    await player.menu("review");
    expect(player.view.page.blocks[0].text).toMatch(/ All your friends played better than you\.$/);
  });

  test("see my game called replayed if another device finished the seed first", async () => {
    const { friend: phone } = await linkFrom(hastily);
    const player = await follow((await linkFrom(hastily, { name: "Ana" })).url);
    await player.playWell();
    await player.restore(await phone.backUp());
    expect(await namesOn(player)).toContain("You (replayed)");
    expect((await follow((await player.share()).at(-1))).view.news).toContain(
      "but had played this seed before",
    );
  });

  test("stay two when their games have no id", async () => {
    const player = await sitDown({ seed: "walnut" });
    await player.play();
    for (const order of [CATEGORIES.toReversed(), [...CATEGORIES.slice(1), CATEGORIES[0]]]) {
      const { friend } = await linkFrom((each) => each.play(order));
      await player.open((await friend.save()).replace(/^game-id.*\n/m, ""));
    }
    expect((await namesOn(player)).slice(1).sort()).toEqual(["Friend", "Friend 2", "You"]);
  });

  test("are not said to have other dice when it is I who had", async () => {
    const { url } = await linkFrom(hastily);
    const player = await sitDown();
    await player.open("seed: walnut\n66666 = ones");
    await paste(player, url);
    expect(player.view.news).toMatch(/^Your friend scored \d+\. Can you/);
  });

  test("keep their numbers as others come, are named and go", async () => {
    const player = await sitDown({ seed: "walnut", host: WEB });
    await player.play();
    const first = await linkFrom(hastily, { name: "Annabel" });
    const rows = async (url) => (await paste(player, url), (await namesOn(player)).slice(2));
    expect(await rows(withoutRules(first.url).slice(0, -7))).toEqual(["Friend"]);
    expect(await rows((await linkFrom(hastily)).url)).toEqual(["Friend", "Friend 2"]);
    expect(await rows(first.url)).toEqual(["Annabel", "Friend 2"]);
    await compareWith(player, "Annabel");
    await player.act("Remove");
    expect(await rows((await linkFrom(hastily, { name: "Friend 2" })).url)).toEqual([
      "Friend 2",
      "Friend 2 3",
    ]);
  });
});

describe("a friend who undoes their last scoring and shares again", () => {
  async function sharedTwice() {
    const { friend, url } = await linkFrom(hastily, { name: "Kit" });
    const file = await friend.save();
    await friend.send({ type: "undo", sure: true });
    await friend.play(CATEGORIES.slice(-1));
    const player = await sitDown({ seed: "walnut", host: WEB });
    await player.playWell();
    const rows = async () => (await leaderboardOf(player)).slice(2).map(({ cells }) => cells[1]);
    const [again, score] = [(await friend.share()).at(-1), `${friend.view.card.total}`];
    return { player, rows, url, file, again, score };
  }

  test.each([
    ["in order", (url, again) => [url, again]],
    ["the other way round", (url, again) => [again, url]],
    ["together", (url, again) => [`${again} ${url}`]],
  ])("is one row, with the later score, when the links come %s", async (_, order) => {
    const { player, rows, url, again, score } = await sharedTwice();
    for (const text of order(url, again)) await paste(player, text);
    expect(player.view.news).toMatch(new RegExp(`^Kit scored ${score}\\b`));
    expect(await rows()).toEqual([score]);
  });

  test("keeps my name for them, in a backup too, and comes back by either version", async () => {
    const { player, rows, url, file, again, score } = await sharedTwice();
    await paste(player, url);
    await compareWith(player, "Kit");
    await player.act("Rename…");
    await player.send({ ...player.view.page.field.command, text: "Mum" });
    await paste(player, again);
    const phone = await sitDown();
    await phone.restore(await player.backUp());
    await paste(phone, "?seed=walnut");
    await compareWith(phone, "Mum");

    await compareWith(player, "Mum");
    await player.act("Remove");
    expect(await rows()).toEqual([]);
    await player.open(file);
    expect([await rows(), await compareWith(player, "Mum")]).toEqual([[score], expect.any(String)]);
  });
});

test("a friend who shares the same moves again, but now admits to help, is shown so", async () => {
  const { friend, url } = await linkFrom(hastily, { name: "Kit" });
  await friend.send({ type: "undo", sure: true });
  await friend.hint();
  await friend.score(CATEGORIES.at(-1));
  const player = await follow(url);
  await player.playWell();
  for (const link of [(await friend.share()).at(-1), url]) await paste(player, link);
  expect((await namesOn(player)).slice(2)).toEqual(["Kit (helped)"]);
});

describe("names and removals", () => {
  test("outlast a read of them that fails", async () => {
    const { url } = await linkFrom(hastily, { name: "Ana" });
    const player = await follow(url);
    const { storage } = player;
    await player.playWell();
    await player.send({ type: "name", text: "Me" });
    await compareWith(player, "Ana");
    const remove = player.view.page.actions.at(-1).command;
    await player.send({ type: "name", friend: remove.friend, text: "Mum" });

    const notes = () => storage.keys("options").map((key) => storage.texts.get(key));
    const [before, { read }] = [notes(), storage];
    storage.read = (key) =>
      key.startsWith("options/") ? Promise.reject(new Error("no answer")) : read(key);
    for (const step of [player.share, () => paste(player, url), () => player.send(remove)]) {
      await step();
      expect(notes()).toEqual(before);
    }
  });

  test("a removed friend comes back when their file is opened again", async () => {
    const file = await (await linkFrom(hastily)).friend.save();
    const player = await sitDown({ seed: "walnut" });
    await player.playWell();
    await player.open(file);
    await compareWith(player, "Friend");
    await player.act("Remove");
    expect(await namesOn(player)).toEqual([]);
    await player.open(file);
    expect(await namesOn(player)).toContain("Friend");
  });

  test.each([
    ["👩\u200d🚀", "👩\u200d🚀"],
    ["علی\u200cرضا", "علی\u200cرضا"],
    ["\u200d \u200c\u200d", "Friend"],
    ["\u3164\u2800", "Friend"],
    ["\ufe0f\u034f", "Friend"],
    ["You\u2800", "You 1"],
  ])("a name keeps only the joiners that shape it: %s", async (name, label) => {
    const player = await follow((await linkFrom(hastily, { name })).url);
    await player.play();
    expect(await namesOn(player)).toContain(label);
  });
});

describe("my own game is never a friend's", () => {
  test.each([
    ["as it stands", async () => {}],
    [
      "after an Undo",
      async (player) => (
        await player.send({ type: "undo", sure: true }),
        player.play(CATEGORIES.slice(-1))
      ),
    ],
    ["once deleted", (player) => player.send({ type: "delete", game: player.view.gameId })],
  ])("%s", async (_, change) => {
    const { friend: me, url } = await linkFrom(hastily);
    const file = await me.save();
    await change(me);
    await paste(me, url);
    expect([me.view.news, me.view.race]).toEqual([
      expect.stringContaining("your own game"),
      undefined,
    ]);
    await me.open(file);
    await paste(me, "walnut");
    expect(me.view.race).toBeUndefined();
  });

  test("nor stays one on a second device, once my games are there", async () => {
    const { friend: me, url } = await linkFrom(hastily);
    const phone = await follow(url);
    expect(phone.view.race).toBeDefined();
    await phone.restore(await me.backUp());
    expect(await namesOn(phone)).toEqual([]);
  });
});
