import { PokerDice } from "@poker-dice/core";
import { expect, test } from "vitest";
import { blockOf, sitDown, textOf } from "./player.js";

const WEB = { terminal: false, address: "https://example.test/dice/" };

async function linkFrom(play, seed = "walnut") {
  const friend = await sitDown({ seed, host: WEB });
  await play(friend);
  await friend.menu("share");
  return { friend, url: friend.shared[0].split("\n").at(-1) };
}

function follow(url, options) {
  const { searchParams, hash } = new URL(url);
  return sitDown({
    seed: searchParams.get("seed") ?? undefined,
    friend: hash.slice(1),
    link: true,
    host: WEB,
    ...options,
  });
}

test("Share gives the name, the figures, a mark a round and a way to the same dice", async () => {
  const player = await sitDown({ seed: "it's mine" });
  await player.menu("share");
  expect(player.view.refused).toBe(true);
  await player.roll();
  await player.hint();
  await player.playWell();
  await player.menu("share");
  expect(player.shared[0].split("\n")).toEqual([
    "Poker Dice, Seed it's mine (practice: hint used)",
    expect.stringMatching(/^\d+ points\. Luck [+−][\d.]+, and 0\.0 lost by choices\.$/),
    "🟢".repeat(PokerDice.NUM_ROUNDS),
    "poker-dice --seed='it'\\''s mine'",
  ]);
  expect(player.view.page.blocks[0].lines.join("\n")).toBe(player.shared[0]);
});

test("a friend's link gives the score to beat, hides the moves until I finish, and then compares", async () => {
  const { friend, url } = await linkFrom((player) => player.playWell(), "<b>é & co.");
  expect(url.length).toBeLessThan(230);
  const first = await sitDown();
  await first.play(["chance"]);
  const { storage } = first;
  const player = await follow(url, { storage });
  const score = friend.view.card.total;
  expect(player.view).toMatchObject({
    seed: friend.view.seed,
    toBeat: `To beat: ${score}`,
    status: expect.stringContaining(`Your friend scored ${score}.`),
  });
  await player.play(["ones"]);
  await player.menu("review");
  expect(textOf(player.view.page)).not.toMatch(/friend/i);
  expect([await player.listed("Recent games"), await player.listed("Unfinished")]).toMatchObject([
    [],
    [{}, {}],
  ]);

  const reloaded = await follow(url, { storage });
  await reloaded.playWell();
  await reloaded.menu("review");
  const { page } = reloaded.view;
  expect(blockOf(page, "Against your friend").text).toContain("your friend played better");
  expect(page.blocks.find(({ columns }) => columns?.[0].label === "Result").rows[0].cells).toEqual([
    "Score",
    `${reloaded.view.card.total}`,
    `${score}`,
    `${score}`,
  ]);
  expect(blockOf(page, "The rounds that decided it").rows).toHaveLength(3);
  expect([await reloaded.listed("Top ten"), storage.keys("games")]).toMatchObject([
    [{}],
    [{}, {}, {}].map(() => expect.any(String)),
  ]);
});

test("a friend's file on a seed that I have played gives the same comparison, from either side", async () => {
  const [friend, player] = [await sitDown({ seed: "walnut" }), await sitDown({ seed: "walnut" })];
  await friend.play();
  await player.playWell();
  await player.open(await friend.save());
  for (let side = 0; side < 2; side++) {
    await player.menu("review");
    expect(blockOf(player.view.page, "Against your friend").text).toMatch(
      /^You won by \d+, and you played better/,
    );
    await player.send({ type: "undo" });
  }
});

test("a game whose dice are not the seed's says so", async () => {
  const { url } = await linkFrom(
    async (player) => (await player.open("seed: oak\n66666 = sixes"), player.playWell()),
  );
  const player = await follow(url);
  expect(player.view.status).toContain("Their dice were not this seed's.");
  await player.play();
  await player.menu("review");
  expect(textOf(player.view.page)).toContain("Your friend's dice were not this seed's.");
});

test("my own link is not a friend's", async () => {
  const { friend, url } = await linkFrom((player) => player.play());
  const player = await follow(url, { storage: friend.storage });
  expect([player.view.news, player.storage.keys("games").length]).toEqual([
    expect.stringContaining("your own game"),
    1,
  ]);
});

test("a link cut short or altered anywhere still deals the seed, and says what happened", async () => {
  const { url } = await linkFrom((player) => player.play());
  const start = url.indexOf("#") + 1;
  const broken = [`${url}${"A".repeat(100_000)}`, `${url.slice(0, start)}<img src=x>`];
  for (let at = start + 1; at < url.length; at += 3)
    broken.push(
      url.slice(0, at),
      url.slice(0, at) + (url[at] === "1" ? "2" : "1") + url.slice(at + 1),
    );
  for (const each of broken) {
    const { view, storage } = await follow(each);
    expect([view.seed, view.news, view.practice, storage.keys("games")]).toEqual([
      "walnut",
      expect.stringContaining("cut short or altered"),
      undefined,
      [],
    ]);
  }
});

test("a link with a sentence's full stop is read, and a new friend meets my result, not my practice", async () => {
  const { url } = await linkFrom((player) => player.playWell());
  const player = await sitDown({ seed: "walnut" });
  await player.play();
  const result = player.state();
  await player.send({ type: "same-dice" });
  await player.roll();
  const linked = await follow(`${url}).`, { storage: player.storage });
  expect([linked.state(), linked.view.news]).toEqual([
    result,
    expect.stringContaining("side by side"),
  ]);
});
