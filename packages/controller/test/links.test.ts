import { describe, expect, test, vi } from "vitest";
import {
  WEB,
  follow,
  hastily,
  linkFrom,
  namesOn,
  paste,
  perfectly,
  withoutRules,
} from "./friend.js";
import { sitDown } from "./player.js";

const redirect = (url) => `https://out.example/l?u=${encodeURIComponent(url)}&h=1`;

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
      url.replace("#", "%23"),
      url.replace("#", "&utm_source=chat%2523"),
      `(${redirect(url)}).`,
      redirect(redirect(url.replace("#", "%23"))),
      `https://out.example/url?q=${url.replace("=", "%3D").replace("#", "%23")}&sa=D`,
      `${url} and again: ${url}.`,
    ];
    for (const text of texts)
      expect((await follow(text)).view.news).toContain(`Ana scored ${score}.`);
  });

  test.each([
    ["https://example.test/?daily#_=_", "2026-12-25"],
    ["<https://example.test/?daily>", "2026-12-25"],
    ["https://example.test/?seed=two+words#_=_", "two words"],
    ['"https://example.test/?seed=100%"', "100%"],
    ["Try https://example.test/?seed=walnut, it's fun", "walnut"],
    ["Try this (https://example.test/?seed=walnut).", "walnut"],
    ["Try https://example.test/?seed=v1.2%2e!", "v1.2."],
    ["who? daily", "who? daily"],
    ["100%3fdaily", "100%3fdaily"],
    ["https://example.test/?seed=lucky%2310abcd", "lucky#10abcd"],
    ["https://example.test/?seed=%3Fseed%3Doak", "?seed=oak"],
    [redirect("https://example.test/?seed=a%26b"), "a&b"],
    [redirect("https://example.test/?daily"), "2026-12-25"],
  ])("with no game in it, %s, pasted into Play a Seed deals %s", async (text, seed) => {
    const player = await sitDown();
    await paste(player, text);
    expect([player.view.seed, player.view.news]).toEqual([seed, expect.stringMatching(/^Playing/)]);
  });

  test("whose # was escaped is told from a # in its seed", async () => {
    const { url, score } = await linkFrom(hastily, { seed: "lucky #10abcd" });
    const { view } = await follow(url.replace("#", "%23"));
    expect([view.seed, view.race]).toEqual(["lucky #10abcd", `To beat: ${score}`]);
  });

  test.each(["https://example.test/dice/", "See owner.github.io/dice", redirect(WEB.address)])(
    "that is a bare address, %s, holds no game",
    async (text) => {
      const player = await sitDown({ seed: "walnut" });
      await paste(player, text);
      expect(player.view).toMatchObject({
        seed: "walnut",
        refused: true,
        news: expect.stringContaining("holds no game"),
      });
    },
  );

  test("from other rules says so, whichever side has changed them", async () => {
    const newsOf = async (url) => (await follow(url)).view.news;
    const ours = await linkFrom(hastily, { name: "Kit" });
    vi.stubGlobal("forkRuleset", "0123abcd");
    const theirs = (await ours.friend.share()).at(-1);
    const unlabelled = theirs.replace("_rules_0123abcd", "");
    const there = [await newsOf(ours.url), await newsOf(theirs), await newsOf(unlabelled)];
    const cut = await newsOf(theirs.slice(0, -40));
    vi.unstubAllGlobals();

    const [other, kit] = [/^Your friend's game was played under other rules/, /^Kit scored/];
    expect([...there, cut, await newsOf(theirs), await newsOf(unlabelled)]).toEqual(
      [other, kit, kit, /cut short or altered, so/, other, /cut short or altered, so/].map(
        (words) => expect.stringMatching(words),
      ),
    );
  });

  test("cut short or altered anywhere still deals the seed, and says what happened", async () => {
    const url = withoutRules((await linkFrom(hastily)).url);
    const start = url.indexOf("#") + 1;
    const broken = [url.slice(0, start), `${url.slice(0, start + 9)}<img src=x>`];
    for (let at = start + 1; at < url.length; at += 3)
      broken.push(
        url.slice(0, at),
        url.slice(0, at) + (url[at] === "1" ? "2" : "1") + url.slice(at + 1),
      );
    for (const each of broken) {
      const { view, storage } = await follow(each);
      expect([view.seed, view.news, view.race, storage.keys("games")]).toEqual([
        "walnut",
        expect.stringContaining("cut short or altered"),
        undefined,
        [],
      ]);
    }
  });

  test.each([
    ["2026-12-2", true],
    ["2026-12-", true],
    ["2026-1", true],
    ["2026-12-25", false],
    ["2026", false],
  ])("to %s looks cut inside its date: %s", async (seed, isCut) => {
    expect((await follow(`?seed=${seed}`)).view.news.includes("looks cut short")).toBe(isCut);
  });

  test("that is old does not bring back a friend's former name", async () => {
    const { friend, url } = await linkFrom(hastily, { name: "Ana" });
    await friend.send({ type: "name", text: "Anna" });
    const player = await follow(url);
    await player.play();
    for (const link of [(await friend.share()).at(-1), url]) await paste(player, link);
    expect(await namesOn(player)).toContain("Anna");
  });

  test("that has lost its seed says what happened", async () => {
    const { view } = await follow("?seed=#10abcd");
    expect([view.refused, view.news]).toEqual([
      true,
      expect.stringMatching(/^[^.]+cut short[^.]+\.$/),
    ]);
  });

  test("cut within its name brings an unnamed friend, who is named when it comes whole", async () => {
    const { url } = await linkFrom(hastily, { name: "Annabel" });
    const player = await follow(withoutRules(url).slice(0, -7));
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

describe("a stretch of chat", () => {
  test("brings every friend, each under their own seed, and counts what is left out", async () => {
    const { friend: me, url: mine, score } = await linkFrom(hastily);
    const urls = {};
    // They all play alike, and are three people none the less.
    for (const name of ["Ana", "Bo", "Cy"]) urls[name] = (await linkFrom(hastily, { name })).url;
    const { url: elm } = await linkFrom(hastily, { seed: "elm" });
    const chat = `Ana: ${urls.Ana}\n${elm} ?daily ${mine} ${urls.Cy.slice(0, -30)}
      ${urls.Bo.replace("walnut", "Walnut")}${urls.Cy} > ${elm}\nWho said ${urls.Ana}?`;
    for (let time = 0; time < 2; time++) {
      await paste(me, chat);
      expect(me.view.news).toMatch(
        new RegExp(
          `^Kept 4 games from friends. Any for another day or seed waits until you open that. Left out 1 unreadable and 1 of your own. \\w+ scored ${score}.`,
        ),
      );
      expect((await namesOn(me)).slice(1).sort()).toEqual(["Ana", "Bo", "Cy", "You"]);
    }
    expect(me.storage.keys("games")).toHaveLength(5);
    await paste(me, "elm");
    expect(me.view.race).toMatch(/^To beat/);
  });

  test("that ends with the daily link brings today's friends, and dares me with the best", async () => {
    const seed = "2026-12-25";
    const [weak, strong] = [
      await linkFrom(hastily, { seed }),
      await linkFrom(perfectly, { seed, name: "Ana" }),
    ];
    expect((await follow(`${weak.url} ${strong.url} ?daily`)).view.news).toBe(
      `Kept 2 games from friends. Ana scored ${strong.score}. Can you beat it? Everyone has these dice today, and a coach will tell your luck from your skill.`,
    );
  });
});
