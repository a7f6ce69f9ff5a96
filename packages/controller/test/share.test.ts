import { CATEGORIES, PokerDice } from "@poker-dice/core";
import { describe, expect, test } from "vitest";
import { parseLink } from "../src/index.js";
import { blockOf, sitDown, textOf } from "./player.js";

const WEB = { terminal: false, address: "https://example.test/dice/" };

const hastily = (player) => player.play();
const perfectly = (player) => player.playWell();

async function linkFrom(play, { seed = "walnut", name } = {}) {
  const friend = await sitDown({ seed, host: WEB });
  await play(friend);
  if (name) await friend.send({ type: "name", text: name });
  return { friend, score: friend.view.card.total, url: (await friend.share()).at(-1) };
}

const follow = (url, options) => sitDown({ ...parseLink(url), host: WEB, ...options });
const paste = (player, text) => player.send({ type: "play-seed", text });

async function tableOf(player) {
  await player.menu("review");
  return (
    player.view.page.blocks.find(({ columns }) => columns?.[0].label === "Best play first")?.rows ??
    []
  );
}
const namesOn = async (player) => (await tableOf(player)).map(({ cells }) => cells[0]);

async function compareWith(player, name) {
  const row = (await tableOf(player)).find(({ cells }) => cells[0].startsWith(name));
  await player.send(row.action.command);
  return player.view.page.blocks[0].text;
}

describe("Share", () => {
  test("gives the name, the figures, a mark a round, and with no address a command", async () => {
    const player = await sitDown({ seed: "it's mine" });
    await player.menu("share");
    expect(player.view.refused).toBe(true);
    await player.roll();
    await player.hint();
    await player.playWell();
    const lines = await player.share();
    expect(lines).toEqual([
      "Poker Dice, Seed it's mine (practice: hint used)",
      expect.stringMatching(/^\d+ points\. Luck [+−][\d.]+, and 0\.0 lost by choices\.$/),
      "🟢".repeat(PokerDice.NUM_ROUNDS),
      expect.stringMatching(/^poker-dice "\?seed=it%27s%20mine#[\w-]+"$/),
    ]);

    const friend = await sitDown({ host: WEB });
    await paste(friend, lines.join(" "));
    expect(friend.view).toMatchObject({
      seed: "it's mine",
      toBeat: `To beat: ${player.view.card.total}`,
    });
  });

  test("shows the text, with a button for each way that the front end has", async () => {
    const handed = [];
    const host = { shareWays: ["copy", "send"], askToShare: (...args) => handed.push(args) };
    const player = await sitDown({ host });
    await player.play();
    const text = (await player.share()).join("\n");
    await player.act("Copy");
    await player.act("Send…");
    expect([handed, player.view.page.title]).toEqual([
      [
        [text, "copy"],
        [text, "send"],
      ],
      "Share",
    ]);
  });

  test("offers once to add a name, which is remembered, backed up, limited and can be changed", async () => {
    const player = await sitDown({ seed: "walnut", host: WEB });
    await player.play();
    await player.share();
    expect(textOf(player.view.page)).toContain("Add your name");
    await player.share();
    expect(textOf(player.view.page)).not.toContain("Add your name");

    await player.act("Add Name…");
    const answer = (text) => player.send({ ...player.view.page.field.command, text });
    await answer("x".repeat(21));
    expect(player.view.news).toBe("A name has at most 20 characters, not 21.");
    await answer("  Zoë\u202e_<b> 🎲\x1b\n");
    const other = await sitDown({ host: WEB });
    await other.restore(await player.backUp());
    await paste(other, "?seed=walnut");
    const url = (await other.share()).at(-1);
    expect(url).toMatch(/#[\w-]+$/);
    expect((await follow(url)).view.news).toMatch(/^Zoë_<b> 🎲 scored \d+\./);

    await other.act("Change Name…");
    expect(other.view.page.field.suggestion).toBe("Zoë_<b> 🎲");
    await other.send({ type: "name", text: "" });
    expect((await follow(other.view.page.blocks[0].lines.at(-1))).view.news).toMatch(
      /^Your friend/,
    );
  });
});

describe("the table of friends", () => {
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
    expect(player.view.toBeat).toBe(`To beat: ${ana.score}`);
    expect(blockOf(player.view.page, "Friends on these dice").rows).toEqual([
      { cells: ["Ana", `${ana.score}`] },
      { cells: ["Friend", `${bo.score}`] },
    ]);
    expect(await player.listed("Recent games")).toEqual([]);

    await player.playWell();
    expect(player.view).toMatchObject({
      standing: "2 friends have played: see Review.",
      result: { actions: [{ id: "share" }, {}, {}] },
    });
    const rows = (await tableOf(player)).map(({ cells }) => cells);
    expect(rows.map(([name, score]) => [name, Number(score)])).toEqual([
      ["Perfect play", ana.score],
      ["Ana", ana.score],
      ["You", player.view.card.total],
      ["Friend", bo.score],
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
      toBeat: `To beat: ${score}`,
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
    expect(await namesOn(await follow(url, { storage, reloaded: true }))).toEqual([]);
    expect(await namesOn(await follow(url, { storage }))).toContain("Mum");
  });

  test.each([
    [
      "were not the seed's",
      "seed: oak\n66666 = sixes",
      "own dice",
      "did not play this seed's dice",
    ],
    ["came from an older release", "seed: 2027-01-01\n12265", "other dice", "had different dice"],
  ])("says so when a friend's dice %s", async (_, start, mark, words) => {
    const { url } = await linkFrom(async (player) => (await player.open(start), player.playWell()));
    const player = await follow(url);
    await player.play();
    expect(await namesOn(player)).toContain(`Friend (${mark})`);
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
  expect([strong.friend.view.standing, weak.friend.view.standing]).toEqual([
    `You beat Bo by ${lead}: see Review.`,
    `Ana beat you by ${lead}: see Review.`,
  ]);
  expect(strong.friend.view.news).toContain(`Bo scored ${weak.score}.`);
});

test("game over's luck is Share's, to the nearest point", async () => {
  for (const seed of ["ash", "elm", "fir", "oak", "yew", "box"]) {
    const { friend } = await linkFrom(hastily, { seed });
    const tenths = /Luck .([\d.]+),/.exec((await friend.share())[1])[1];
    expect(friend.view.result.story[0]).toContain(`you ${Math.round(tenths)},`);
  }
});

describe("friends who could be confused", () => {
  test("are numbered, and none reads as me", async () => {
    const player = await sitDown({ seed: "walnut", host: WEB });
    await player.play();
    for (const name of ["Sam", "Sam", "Sam 1", "You"])
      await paste(player, (await linkFrom(hastily, { name })).url);
    expect(player.view.news).toContain("Your friend scored");
    expect((await namesOn(player)).slice(1).sort().join()).toBe("Sam 1,Sam 2,Sam 3,You,You 1");
  });

  test("tie with me in the table as in the comparison", async () => {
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

  test("see my game marked as replayed if another device finished the seed first", async () => {
    const { friend: phone } = await linkFrom(hastily);
    const player = await follow((await linkFrom(hastily, { name: "Ana" })).url);
    await player.playWell();
    await player.restore(await phone.backUp());
    expect(await namesOn(player)).toContain("You (replayed)");
  });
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
    expect([me.view.news, me.view.toBeat]).toEqual([
      expect.stringContaining("your own game"),
      undefined,
    ]);
    await me.open(file);
    await paste(me, "walnut");
    expect(me.view.toBeat).toBeUndefined();
  });

  test("nor stays one on a second device, once my games are there", async () => {
    const { friend: me, url } = await linkFrom(hastily);
    const phone = await follow(url);
    expect(phone.view.toBeat).toBeDefined();
    await phone.restore(await me.backUp());
    expect(await namesOn(phone)).toEqual([]);
  });
});

describe("a link", () => {
  test("survives whatever is put around it", async () => {
    const { url, score } = await linkFrom(hastily, { name: "Ana" });
    const endings = [
      ">",
      '"',
      "”",
      ").",
      "%20",
      "%3E",
      "?utm_source=chat",
      "&fbclid=x",
      "_=_",
      "-",
      "A".repeat(100_000),
    ];
    const texts = [
      ...endings.map((ending) => url + ending),
      url.replace("#", "&utm_source=chat#"),
      url.replace("#", "?si=x#"),
      url.replace("?", "?fbclid=x&"),
      `Beat this? <${url}> and tell me`,
    ];
    for (const text of texts)
      expect((await follow(text)).view.news).toContain(`Ana scored ${score}.`);
  });

  test.each([
    ["https://example.test/?daily#_=_", "2026-12-25"],
    ["<https://example.test/?daily>", "2026-12-25"],
    ["https://example.test/?seed=two+words#_=_", "two words"],
    ['"https://example.test/?seed=100%"', "100%"],
    ["Poker Dice, Seed it's 44 points. poker-dice --seed='it'\\''s'", "it's"],
    ["Try https://example.test/?seed=walnut, it's fun", "walnut"],
    ["Try this (https://example.test/?seed=walnut).", "walnut"],
    ["Try https://example.test/?seed=v1.2%2e!", "v1.2."],
    ["who? daily", "who? daily"],
  ])("with no game in it, %s, pasted into Play a Seed deals %s", async (text, seed) => {
    const player = await sitDown();
    await paste(player, text);
    expect([player.view.seed, player.view.news]).toEqual([seed, expect.stringMatching(/^Playing/)]);
  });

  test("cut short or altered anywhere still deals the seed, and says what happened", async () => {
    const { url } = await linkFrom(hastily);
    const start = url.indexOf("#") + 1;
    const broken = [url.slice(0, start), `${url.slice(0, start + 9)}<img src=x>`];
    for (let at = start + 1; at < url.length; at += 3)
      broken.push(
        url.slice(0, at),
        url.slice(0, at) + (url[at] === "1" ? "2" : "1") + url.slice(at + 1),
      );
    for (const each of broken) {
      const { view, storage } = await follow(each);
      expect([view.seed, view.news, view.toBeat, storage.keys("games")]).toEqual([
        "walnut",
        expect.stringContaining("cut short or altered"),
        undefined,
        [],
      ]);
    }
  });

  test("cut within its name brings an unnamed friend, who is named when it comes whole", async () => {
    const { url } = await linkFrom(hastily, { name: "Annabel" });
    const player = await follow(url.slice(0, -7));
    await player.play();
    expect(await namesOn(player)).toContain("Friend");
    await paste(player, url);
    expect((await namesOn(player)).slice(1).sort()).toEqual(["Annabel", "You"]);
  });

  test("from a new friend meets my result, not my practice", async () => {
    const { url } = await linkFrom(perfectly);
    const player = await sitDown({ seed: "walnut" });
    await player.play();
    const result = player.state();
    await player.send({ type: "same-dice" });
    await player.roll();
    const linked = await follow(url, { storage: player.storage });
    expect([linked.state(), linked.view.news]).toEqual([
      result,
      expect.stringMatching(/^Your friend scored \d+\. You have finished/),
    ]);
  });
});
