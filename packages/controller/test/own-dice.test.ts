import { CATEGORIES } from "@poker-dice/core";
import { describe, expect, test } from "vitest";
import { commandForKey, isRepeatable } from "../src/index.js";
import { listedNames, sitDown, textOf, decisionsOn } from "./player.js";

const type = async (player, keys) => {
  for (const key of keys) await player.send(commandForKey(player.view, key));
};
const faces = ({ view }) => view.dice.map(({ face, held }) => (held ? `[${face}]` : face)).join("");
const movesIn = async (player) => (await player.save()).split("\n\n")[1].trim();

describe("Own Dice", () => {
  test("takes one key a die and at most one more, and a digit holds only when it is no face", async () => {
    const player = await sitDown({ ownDice: true, host: { address: "https://example.test/" } });
    expect(player.view).toMatchObject({
      name: { kind: "Own dice", label: "2026-12-25" },
      entry: { position: 0 },
      canHold: false,
      link: undefined,
    });
    await type(player, "6162");
    expect([faces(player), player.view.entry.position]).toEqual(["61620", 4]);
    await type(player, ["Backspace", ..."16135"]);
    expect([faces(player), player.view.entry]).toEqual(["[6]1[6]1[6]", undefined]);
    await type(player, "r4");
    expect([faces(player), player.state().points.join("")]).toEqual(["[6]4[6]0[6]", ""]);
    await type(player, "6");
    expect(await movesIn(player)).toBe("1. [6] 1 [6] 1 [6] / [6] 4 [6] 6 [6]");
  });

  test.each([
    [{ type: "face", face: 7 }, "A die shows 1 to 6, not 7."],
    [{ type: "roll", faces: [0, 1, 2] }, "A die shows 1 to 6, not 0."],
    [
      { type: "roll", faces: [1, 2] },
      "This roll needs 3 faces, one for each die that is not held, not 2.",
    ],
    [{ type: "score", category: "ones" }, "Enter the rest of the roll first, or Undo."],
  ])("refuses %j, at no cost", async (command, reason) => {
    const player = await sitDown({ ownDice: true });
    await type(player, "1234512r");
    await player.send(command);
    expect([player.view.status, await movesIn(player)]).toEqual([reason, "1. [1 2] 3 4 5"]);
  });

  test("a roll that is half entered outlasts a hint's Apply and a Restore", async () => {
    const player = await sitDown({ ownDice: true });
    await type(player, "66612");
    await player.menu("hint");
    await type(player, "r6");
    await player.send({ type: "apply-hint" });
    await player.restore(await player.backUp());
    expect([faces(player), await movesIn(player)]).toEqual(["60000", "1. 6 6 6 1 2"]);
  });

  test.each([
    ["the fifth face", "62346<5", "62345"],
    ["it by Undo too", "62346u5", "62345"],
    ["the last face of a re-roll", "1234513r666<5", "[1]6[3]65"],
    ["no more than the entry, in a re-roll", "1234513r66<<<<", "[1]0[3]00"],
    ["no more than the entry, after a scoring", "11111=23456<<<<<<<", "00000"],
  ])("Backspace takes back %s", async (_, keys, shown) => {
    const player = await sitDown({ ownDice: true });
    for (const key of keys)
      await (key === "=" ? player.score("ones") : type(player, [key === "<" ? "Backspace" : key]));
    expect([faces(player), player.view.card.total]).toEqual([shown, keys.includes("=") ? 5 : 0]);
  });

  test("with the dice sorted, the face that is taken back is the last one typed", async () => {
    const player = await sitDown({ ownDice: true });
    await player.menu("sort");
    await type(player, [..."653211r4126", "Backspace"]);
    expect(faces(player)).toBe("[1]4120");
  });

  test("Undo may repeat only while it takes back faces, and once one is entered it does not leave the game", async () => {
    const player = await sitDown({ seed: "walnut" });
    await player.roll();
    await player.menu("own-dice");
    const repeats = () => isRepeatable(player.view, commandForKey(player.view, "u"));
    await type(player, "6");
    expect(repeats()).toBe(true);
    await type(player, ["Backspace", "Backspace"]);
    expect([player.view.ownDice, repeats()]).toEqual([true, false]);
    await type(player, "u");
    expect(player.view).toMatchObject({ ownDice: true, refused: true });
  });

  test.each([
    ["Undo after New Game", "66", ["new", "undo"]],
    ["History after two other games", "1234513r66", ["new", "daily", "resume"]],
  ])("a half-entered roll comes back with its game, by %s and a reload", async (_, keys, steps) => {
    let player = await sitDown({ ownDice: true });
    await type(player, keys);
    const [shown, game] = [faces(player), player.view.gameId];
    for (const step of steps) {
      await player.send({ type: step, game });
      if (step === "daily") await player.roll();
      player = await sitDown({ storage: player.storage });
    }
    expect(faces(player)).toBe(shown);
  });

  test("straight after going back to such a game, Undo is the way out and takes no face", async () => {
    const player = await sitDown({ ownDice: true });
    await type(player, "12345");
    const { gameId } = player.view;
    await player.send({ type: "play-seed", text: "walnut" });
    await player.roll();
    await player.send({ type: "resume", game: gameId });
    await type(player, "u");
    expect(player.view.seed).toBe("walnut");
  });

  test("Esc cancels a re-roll's entry, and keeps the hand and its holds", async () => {
    const player = await sitDown({ ownDice: true });
    await type(player, [..."1234513r66", "Esc"]);
    expect([faces(player), player.view.canScore]).toEqual(["[1]2[3]45", true]);
  });

  test("a reload goes on with a half-entered roll, but not once the hand is another", async () => {
    const player = await sitDown({ ownDice: true });
    const { storage } = player;
    await type(player, "1234513r66");
    const bookmark = storage.texts.get("current.json");
    const reloaded = await sitDown({ storage });
    expect(reloaded.view.status).toBe("Welcome back. Entered 6 6, with 1 more to come.");

    storage.texts.set("current.json", bookmark.replace("[6,6]", "[6,9]"));
    expect(faces(await sitDown({ storage }))).toBe("[1]2[3]45");
    await type(reloaded, "2");
    storage.texts.set("current.json", bookmark);
    expect(faces(await sitDown({ storage }))).toBe("[1]6[3]62");
  });

  test("one real re-roll changes how no other round is graded", async () => {
    const played = async (last) => {
      const player = await sitDown({ ownDice: true });
      for (const category of CATEGORIES) {
        await type(player, category === CATEGORIES.at(-1) ? last : "22345");
        await player.score(category);
      }
      await player.menu("review");
      return [player, decisionsOn(player.view.page).map(({ cells }) => cells)];
    };
    const [[, final], [player, mixed]] = [await played("66655"), await played("66611123r55")];

    const graded = (cells) => [...cells.slice(0, -1), cells.at(-1).grade];
    expect(mixed.slice(0, -2).map(graded)).toEqual(final.slice(0, -1).map(graded));
    expect(mixed.slice(-2).map(([roll]) => roll)).toEqual(["Roll 1", "Roll 2"]);
    expect(textOf(player.view.page)).toContain(
      `In ${CATEGORIES.length - 1} rounds only the final hand`,
    );
    expect(player.line("verdict")).toMatch(/^\w+ scoring; some holds unseen$/);
  });

  test("a seeded game takes no faces", async () => {
    const player = await sitDown();
    await player.send({ type: "roll", faces: [6, 6, 6, 6, 6] });
    expect(player.view).toMatchObject({ refused: true, hand: undefined });
  });

  test.each([
    ["the game's first roll", "66666", 1, "1. 1 2 3 4 5"],
    ["a second roll and a scoring", "11111r66666\r", 2, "1. 1 1 1 1 1 / 1 2 3 4 5"],
    ["a round's first roll", "11111\r66666", 1, "1. 1 1 1 1 1 = chance\n2. 1 2 3 4 5"],
  ])(
    "Undo takes back %s, and no other window brings the typo back",
    async (_, keys, undo, moves) => {
      const player = await sitDown({ ownDice: true });
      const { storage } = player;
      for (const key of keys) await (key === "\r" ? player.score("chance") : type(player, key));
      const other = await sitDown({ storage });
      for (let steps = 0; steps < undo; steps++) await player.send({ type: "undo" });
      await other.controller.refresh();
      for (const each of [other, await sitDown({ storage })]) {
        // Only the window that took the roll back is already asking for it again.
        if (!each.view.entry) await each.roll();
        expect([each.state(), faces(each)]).toEqual([player.state(), faces(player)]);
      }

      await player.send({ type: "roll", faces: [1, 2, 3, 4, 5] });
      await other.controller.refresh();
      expect([await movesIn(player), await movesIn(other)]).toEqual([moves, moves]);
      expect(await listedNames(player)).toEqual(["Own dice"]);
    },
  );

  test("a hint asks nothing, and a saved file goes on with the player's own dice", async () => {
    const [player, elsewhere] = [await sitDown({ ownDice: true }), await sitDown()];
    await type(player, "11666ha");
    expect(faces(player)).toBe("00[6][6][6]");
    await elsewhere.open(await player.save());
    await type(elsewhere, "r25");
    expect(faces(elsewhere)).toBe("25[6][6][6]");
  });

  test("entered roll by roll, it gets the review of its typed record, and is mine to train on", async () => {
    const lines = [];
    const typed = await sitDown();
    const player = await sitDown({ ownDice: true });
    for (const [round, category] of CATEGORIES.entries()) {
      const first = (round % 6) + 1;
      await type(player, `${first}23451r6611134r23${(round % 4) + 1}`);
      await player.score(category);
      lines[round] = `[${first}]2345 / ${first}6[61]1 / 2361${(round % 4) + 1} = ${category}`;
    }
    await typed.open(lines.join("\n"));
    const decisions = async (each) => {
      await each.menu("review");
      return decisionsOn(each.view.page).map(({ cells }) => cells);
    };
    expect(await decisions(player)).toHaveLength(3 * CATEGORIES.length);
    expect(await decisions(player)).toEqual(await decisions(typed));
    expect(player.line("verdict")).toBe(typed.line("verdict"));

    expect(await player.share()).toEqual([
      "Poker Dice, Own dice 2026-12-25",
      expect.any(String),
      expect.any(String),
    ]);
    expect(await player.listed("Top ten")).toEqual([]);
    await player.menu("train");
    // The first puzzle is on the rule to learn, wherever it comes from.
    await player.press("next");
    expect(player.view.name.label).toBe("from your game");
  });
});

describe.each([
  [
    "entered",
    async (player, hands) => {
      await player.menu("own-dice");
      for (const [hand, category] of hands)
        await type(player, hand).then(() => player.score(category));
    },
  ],
  ["typed", (player, hands) => player.open(hands.map((each) => each.join(" = ")).join("\n"))],
])("a game of final hands, %s,", (_, play) => {
  test("has only its choices of category graded, in Review and on the table", async () => {
    const hands = CATEGORIES.map((category, round) => [round % 2 ? "23456" : "22333", category]);
    const [player, lastRolls] = [await sitDown(), await sitDown()];
    await play(player, hands);
    await lastRolls.open(hands.map(([hand, id]) => `12346 / 12346 / ${hand} = ${id}`).join("\n"));
    const rows = async (each) => (await each.menu("review"), decisionsOn(each.view.page));
    const graded = await rows(player);
    const told = ({ cells, remark }) => [...cells.slice(0, -1), cells.at(-1).grade, remark];
    expect(graded.map(told)).toEqual(
      (await rows(lastRolls)).map(told).filter(([roll]) => roll === "Roll 3"),
    );
    expect(
      [player, lastRolls].map(({ view }) => textOf(view.page).includes("only the final hand")),
    ).toEqual([true, false]);
    expect(player.line("verdict")).not.toContain("dice");

    await player.send(graded[0].action.command);
    expect(player.position()).toMatchObject({ dice: [2, 2, 3, 3, 3], rollsLeft: 0 });
    await player.menu("train");
    await player.press("next");
    expect([player.view.name.label, player.position().rollsLeft]).toEqual(["from your game", 0]);
  });
});

test("the Tutor stops a bad hold before its faces are entered, and lets a final hand be scored", async () => {
  const player = await sitDown({ ownDice: true });
  await player.menu("tutor");
  await type(player, "66612");
  await player.score("sixes");
  expect([player.view.question, player.view.coaching.grade]).toEqual([undefined, "best"]);
  await type(player, "555511r");
  expect([player.view.question?.text, player.view.entry]).toEqual([
    expect.stringContaining("blunder"),
    undefined,
  ]);
  await player.send({ type: "go-on" });
  await type(player, "1234");
  expect(faces(player)).toBe("[5]1234");
});
