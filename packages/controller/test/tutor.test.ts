import { CATEGORIES } from "@poker-dice/core";
import { expect, test } from "vitest";
import { commandForKey } from "../src/index.js";
import { coach, sitDown } from "./player.js";

/** With 4 4 4 6 4 on the table. */
async function withTutor(start = {}) {
  const player = await sitDown({ seed: "vereko", ...start });
  await player.menu("tutor");
  await player.roll();
  return player;
}

const BLUNDERS = [
  ["a hold", { type: "roll" }, "rolled all five"],
  ["a scoring", { type: "score", category: "ones" }, "took a zero in Ones"],
];

test("a verdict tells the move in the past tense, names its own dice, and marks none", async () => {
  const player = await withTutor();
  expect(player.view.coaching).toBeUndefined();
  await player.choose({ hold: [4, 4, 4, 4] });
  expect(player.view.coaching).toMatchObject({
    title: expect.stringMatching(/^Best: with 4\s4\s4\s6\s4 you held 4\s4\s4\s4$/),
    text: expect.stringContaining("Four of a Kind"),
  });
  expect(player.view.dice.filter(({ advice }) => advice)).toEqual([]);
});

test.each(BLUNDERS)(
  "%s that blunders is not shown until Go on, which keeps the rank",
  async (_, move, deed) => {
    const player = await withTutor();
    const before = player.state();
    await player.send(move);
    expect(player.state()).toEqual(before);
    expect(player.view).toMatchObject({ coaching: undefined, happened: ["asked"] });
    expect(player.view.announcement).toMatch(
      /^[^.]* would be a blunder, against “.+”\. Think again\?/,
    );
    await player.send(commandForKey(player.view, "n"));
    const untutored = await sitDown({ seed: "vereko" });
    for (const command of [{ type: "roll" }, move]) await untutored.send(command);
    expect(player.state()).toEqual(untutored.state());
    expect(player.view.announcement).toMatch(
      new RegExp(`cost \\d+ points: with [46\\s]+ you ${deed}\\. `),
    );
    await player.playWell();
    expect(await player.listed("Top ten")).toHaveLength(1);
  },
);

test.each(BLUNDERS)("Think again takes %s back for good, as practice", async (_, move) => {
  const player = await withTutor();
  const before = player.state();
  await player.send(move);
  const backup = await (await sitDown({ storage: player.storage })).backUp();
  await player.send(commandForKey(player.view, "y"));
  expect(player.view.coaching).toMatchObject({
    text: expect.stringMatching(/holding/i),
    consequence: "This game is now practice.",
  });
  await player.restore(backup);
  for (const each of [player, await sitDown({ storage: player.storage })])
    expect([each.state(), each.view.practice]).toEqual([before, "Practice: hint used"]);
});

test.each(BLUNDERS)("a reload goes on with %s", async (_, move) => {
  const player = await withTutor();
  const before = player.state();
  await player.send(move);
  const reloaded = await sitDown({ storage: player.storage });
  expect(reloaded.state()).not.toEqual(before);
  const after = reloaded.state();
  await reloaded.menu("undo");
  expect([reloaded.state(), reloaded.view.practice]).toEqual([after, undefined]);
});

test("a blunder in the last round gives away no result", async () => {
  const player = await withTutor();
  await player.open(
    `${CATEGORIES.filter((id) => id !== "large-straight")
      .map((id) => `12346 = ${id}\n`)
      .join("")}23455`,
  );
  await player.score("large-straight");
  expect(player.view).toMatchObject({ question: {}, result: undefined });
  expect([await player.listed("Recent games"), await player.listed("Unfinished")]).toMatchObject([
    [],
    [{}, {}],
  ]);
  const happened = [];
  player.controller.subscribe((view) => happened.push(...view.happened));
  await player.press("no");
  expect(happened.slice(-2)).toEqual(["scored", "ended"]);
  // The result stands alone, and is whole.
  expect(player.view).toMatchObject({ result: {}, coaching: undefined });
  expect(player.line("rule")).toMatch(/^Learn next/);
});

test("with the player's own dice, a hold is caught before the faces are asked for, and once", async () => {
  const player = await sitDown({ ownDice: true });
  await player.menu("tutor");
  await player.send({ type: "roll", faces: [4, 4, 4, 6, 4] });
  await player.roll();
  expect(player.view).toMatchObject({ question: {}, entry: undefined });
  await player.press("no");
  await player.send({ type: "roll", faces: [2, 3, 4, 5, 6] });
  expect(player.view).toMatchObject({ question: undefined, coaching: { grade: "blunder" } });
  await player.send({ type: "roll", faces: [1, 1, 1, 1, 2] });
  await player.press("yes");
  expect(player.position()).toMatchObject({ dice: [2, 3, 4, 5, 6], rollsLeft: 1 });
});

test("a smaller mistake is not stopped", async () => {
  const player = await withTutor();
  await player.open("12566");
  const options = coach.rank(player.position());
  await player.choose(options.find(({ expected }) => options[0].expected - expected > 1));
  expect(player.view).toMatchObject({
    question: undefined,
    coaching: { grade: expect.stringMatching(/slip|error/) },
  });
});

test("with the player's own dice, Go on shows no praise for the move before", async () => {
  const player = await sitDown({ ownDice: true });
  await player.menu("tutor");
  await player.send({ type: "roll", faces: [4, 4, 4, 6, 4] });
  await player.send({ type: "hold", positions: [0, 1, 2, 4] });
  await player.send({ type: "roll", faces: [2] });
  expect(player.view.coaching.grade).toBe("best");
  await player.send({ type: "hold", positions: [] });
  await player.roll();
  await player.press("no");
  expect(player.view).toMatchObject({ entry: {}, coaching: undefined });
});

test("the rule in its question is one press away, and Back returns to the question", async () => {
  const player = await withTutor();
  await player.roll();
  const { question, rule } = player.view;
  expect(question.text).toContain(`“${rule.label}”`);
  await player.send(commandForKey(player.view, "b"));
  const rules = player.view.page.blocks.flatMap(({ rules = [] }) => rules);
  expect(rules.filter(({ isTarget }) => isTarget)).toMatchObject([{ title: rule.label }]);
  await player.send({ type: "back" });
  expect([player.view.page, player.view.question]).toEqual([undefined, question]);
});

test("it says once that the coach has not loaded, holds up no move, and then tells of the blunder", async () => {
  let online = false;
  const loadSolution = async () => (online ? player.table : Promise.reject(new Error("offline")));
  const player = await withTutor({ host: { loadSolution } });
  const said = [];
  player.controller.subscribe(
    ({ news, notice, late }) => late === undefined && said.push(`${news} ${notice}`),
  );
  await player.score("ones");
  await player.roll();
  await player.choose(coach.rank(player.position())[0]);
  expect(said.filter((words) => words.includes("coach"))).toHaveLength(1);
  online = true;
  await player.controller.refresh().then(player.controller.settled);
  expect(player.view.coaching).toMatchObject({
    grade: "blunder",
    title: expect.stringContaining("a zero in Ones"),
  });
});
