import { PokerDice } from "@poker-dice/core";
import { describe, expect, test } from "vitest";
import { WEB, follow, paste } from "./friend.js";
import { sitDown, textOf } from "./player.js";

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
      expect.stringMatching(/^\d+ points\. Master play with help, [a-z ]+ dice\.$/),
      "●".repeat(PokerDice.NUM_ROUNDS),
      expect.stringMatching(/^poker-dice "\?seed=it%27s%20mine#[\w-]+"$/),
    ]);

    const friend = await sitDown({ host: WEB });
    await paste(friend, lines.join(" "));
    expect(friend.view).toMatchObject({
      seed: "it's mine",
      news: expect.stringContaining(`scored ${player.view.card.total}, but had the coach's help`),
    });
  });

  test("shows the text, with a button for each way that the front end has", async () => {
    const handed = [];
    const host = { shareWays: ["copy", "send"], askToShare: (...args) => handed.push(args) };
    const player = await sitDown({ host });
    await player.play();
    const text = (await player.share()).join("\n");
    // Not awaited: WebKit allows it only until the press has been handled.
    void player.act("Copy");
    expect(handed).toHaveLength(1);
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
    expect((await follow((await other.share()).at(-1))).view.news).toMatch(/^Your friend/);
  });
});

test.each([
  ["https://example.test/dice/", false],
  ["http://127.0.0.1:6363/", true],
  ["http://localhost:5173/", true],
  ["https://localhost.example.test/", false],
])(
  "at %s the preview spells out no link, and says if only this computer can open it",
  async (address, isLocal) => {
    const player = await sitDown({ host: { ...WEB, address } });
    await player.play();
    const link = (await player.share()).at(-1);
    const shown = textOf(player.view.page);
    expect([
      link.startsWith(`${address}?seed=`),
      shown.includes("?seed="),
      shown.includes("only on this computer"),
    ]).toEqual([true, false, isLocal]);
  },
);

test("with no coach, the result says so, and Share has the score and the link", async () => {
  const player = await sitDown({
    host: { ...WEB, loadSolution: () => Promise.reject(new Error("offline")) },
  });
  await player.play();
  expect(player.line("verdict")).toContain("could not be loaded");
  const [title, score, link] = await player.share();
  expect([title, score]).toEqual(["Poker Dice", `${player.view.card.total} points.`]);
  expect((await follow(link)).view.race).toBe(`To beat: ${player.view.card.total}`);
});

test("a file is asked for during the press", async () => {
  const asked = [];
  const player = await sitDown({ host: { askToOpen: ({ type }) => asked.push(type) } });
  for (const id of ["open", "restore"]) void player.menu(id);
  expect(asked).toEqual(["load", "restore"]);
});
