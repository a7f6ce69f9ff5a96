import { CATEGORIES } from "@poker-dice/core";
import { describe, expect, test } from "vitest";
import { typed } from "../../core/test/typed.js";
import { KINDS } from "../src/model/phase.js";
import { memoryStorage, sitDown, withLowScore } from "./player.js";

const file = (text) => ({ name: "file", bytes: Buffer.from(text) });
/** A command on the finished game that each player has stored. */
const onPast =
  (command) =>
  ({ storage }) => ({ ...command, game: /games\/(low.*)\.dice/.exec(storage.keys("games")[0])[1] });

/** How to come to each phase. */
const PHASES = {
  async playing(storage) {
    const player = await sitDown({ storage, seed: "vereko" });
    await player.roll();
    return player;
  },
  async entering(storage) {
    const player = await sitDown({ storage, ownDice: true });
    await player.send({ type: "roll", faces: [4, 4, 4, 6, 4] });
    await player.roll();
    await player.send({ type: "face", face: 2 });
    return player;
  },
  async asking(storage) {
    const player = await PHASES.playing(storage);
    await player.menu("hint");
    return player;
  },
  async caught(storage) {
    const player = await PHASES.playing(storage);
    await player.menu("tutor");
    await player.choose({ hold: [4] });
    return player;
  },
};

/**
 * Each command, and what it does while the table is playing, entering, asking and caught:
 * A acts on the game, R is refused, L only looks, and S puts another game on the table.
 */
const COMMANDS = [
  ["ALRR", { type: "roll" }],
  ["ARRR", { type: "toggle", position: 1 }],
  ["ARRR", { type: "hold", positions: [1] }],
  ["ARRR", { type: "score", category: "chance" }],
  ["RARR", { type: "face", face: 3 }],
  ["RARR", { type: "erase" }],
  ["RARR", { type: "cancel" }],
  ["RARR", { type: "undo" }],
  ["RARR", { type: "undo", sure: true }],
  ["ARRR", { type: "hint" }],
  ["ARAR", { type: "hint", sure: true }],
  ["RRRR", { type: "apply-hint" }],
  ["RRAR", { type: "decline" }],
  ["RRRA", { type: "think-again" }],
  ["RRRA", { type: "go-on" }],
  ["SSSS", { type: "new" }],
  ["SSSS", { type: "own-dice" }],
  ["SSSS", { type: "daily" }],
  ["SSSS", { type: "play-seed", text: "pecan" }],
  ["RRRR", { type: "play-seed", text: "" }],
  ["SSSS", ({ view }) => ({ type: "delete", game: view.gameId })],
  ["SSSS", { type: "follow-link", start: { kind: "links", links: [{ seed: "pecan" }] } }],
  ["SSSS", onPast({ type: "resume" })],
  ["LLLL", ({ view }) => ({ type: "resume", game: view.gameId })],
  ["SSSS", { type: "load", file: file(typed("11666 = sixes")) }],
  ["LRLL", { type: "same-dice" }],
  ["LLLL", onPast({ type: "delete" })],
  ["LLLL", onPast({ type: "replay", step: 0 })],
  ["LLLL", { type: "train" }],
  ...["retry", "again", "clue", "answer", "next", "previous", "share"].map((type) => [
    "RRRR",
    { type },
  ]),
  ["LLLL", { type: "share-text", way: "copy", text: "" }],
  ["LLLL", { type: "name", text: "Kit" }],
  ["RRRR", { type: "remove-friend", friend: "nobody" }],
  ["LLLL", { type: "ask-file", to: "load" }],
  ["LLLL", { type: "save" }],
  ["LLLL", { type: "saved", name: "file" }],
  ["LLLL", { type: "downloaded", name: "file" }],
  ["LLLL", { type: "back-up" }],
  ["LLLL", async (player) => ({ type: "restore", file: file(await player.backUp()) })],
  ["LLLL", { type: "option", id: "tutor" }],
  ["LLLL", { type: "tell", text: "Link copied." }],
  ["LLLL", { type: "show", pages: [{ kind: "playbook" }] }],
  ["LLLL", { type: "open", page: { kind: "rules" } }],
  ["LLLL", { type: "back" }],
  ["LLLL", { type: "close" }],
  ["LLLL", { type: "quit" }],
];

const onTable = ({ view: { dice, card, question, entry, practice } }) =>
  JSON.stringify([dice.map(({ face, held }) => [face, held]), card, question, entry, practice]);

test.each(Object.keys(PHASES).map((phase, column) => [phase, column]))(
  "every command does what it should while the table is %s",
  async (phase, column) => {
    const texts = [...(await withLowScore()).texts];
    const [found, wanted] = [[], []];
    for (const [row, make] of COMMANDS) {
      const player = await PHASES[phase](memoryStorage(texts));
      const [before, { gameId }] = [onTable(player), player.view];
      const command = make.type ? make : await make(player);
      await player.send(command);
      const { refused, news } = player.view;
      while (player.view.page || player.view.strip) await player.send({ type: "back" });

      const waits = player.view.question ?? player.view.entry?.position;
      const did =
        player.view.gameId !== gameId
          ? `S${waits ? " and still waits" : ""}`
          : onTable(player) !== before
            ? "A"
            : refused && news
              ? "R"
              : "L";
      found.push([command.type, did]);
      wanted.push([command.type, row[column]]);
    }
    expect(found).toEqual(wanted);
    expect(new Set(found.map(([type]) => type))).toEqual(new Set(Object.keys(KINDS)));
  },
);

describe("while the Tutor holds a move back", () => {
  test("no page and no saved copy tells of it", async () => {
    const seen = async (hasRolled) => {
      const player = await sitDown({ seed: "vereko" });
      await player.play(["fours"]);
      await player.menu("tutor");
      await player.roll();
      if (hasRolled) await player.choose({ category: "five-of-a-kind" });
      expect(Boolean(player.view.question)).toBe(hasRolled);
      const pages = [];
      for (const kind of ["review", "scorecard", "playbook"]) {
        await player.send({ type: "show", pages: [{ kind, game: player.view.gameId }] });
        pages.push(player.view.page);
      }
      return [pages, (await player.save()).split("\n\n")[1]];
    };
    expect(await seen(true)).toEqual(await seen(false));
  });

  test("a puzzle can be played, and the question is asked again afterwards", async () => {
    const player = await PHASES.caught();
    await player.menu("train");
    await player.score(CATEGORIES.find((id) => !player.position().used.includes(id)));
    expect(player.view.coaching).toBeDefined();
    await player.send({ type: "go-on" });
    await player.send({ type: "back" });
    expect(player.view.announcement).toContain("Think again?");
  });
});

test("a yes ends the question about a hint, even if the coach cannot come", async () => {
  const player = await sitDown({
    host: { loadSolution: () => Promise.reject(new Error("offline")) },
  });
  await player.roll();
  await player.menu("hint");
  await player.press("yes");
  expect(player.view).toMatchObject({ question: undefined, practice: undefined, refused: true });
});
