import { describe, expect, test } from "vitest";
import { follow, hastily, linkFrom, namesOn, paste, perfectly } from "./friend.js";
import { sitDown } from "./player.js";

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
