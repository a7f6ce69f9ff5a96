import { expect, test } from "vitest";
import { figuresOf, blockOf, roundOf, sitDown, textOf } from "./player.js";

async function playSeeds(player, seeds) {
  const results = [];
  for (const text of seeds) {
    await player.send({ type: "play-seed", text });
    await player.play();
    results.push({ score: player.view.card.total, isBest: player.view.result.isBest });
  }
  return results;
}

test("figures, the top ten, charts and paging follow the games played", async () => {
  const player = await sitDown();
  const results = await playSeeds(player, [..."abcdefghijkl"]);
  const scores = results.map(({ score }) => score);
  expect(results.map(({ isBest }) => isBest)).toEqual(
    scores.map((score, index) => index > 0 && score > Math.max(...scores.slice(0, index))),
  );

  const top = await player.listed("Top ten");
  expect(top.map(({ cells }) => Number(cells[3]))).toEqual(
    scores.toSorted((a, b) => b - a).slice(0, 10),
  );
  const { page } = player.view;
  const mean = scores.reduce((a, b) => a + b) / 12;
  expect(figuresOf(page).map(({ value }) => value)).toEqual(["12", `${Math.round(mean)}`, "0%"]);
  expect(blockOf(page, "What your choices cost: lower is better").points).toHaveLength(12);

  await player.send(blockOf(page, "Recent games").actions[0].command);
  expect(blockOf(player.view.page, "Recent games").rows.map(({ cells }) => cells[1])).toEqual([
    "b",
    "a",
  ]);
});

test("a seed ranks once, even if its first game is deleted", async () => {
  const player = await sitDown();
  await playSeeds(player, ["walnut"]);
  await player.send((await player.listed("Top ten"))[0].action.command);
  await player.act("Delete…");
  await player.act("Delete");
  expect(player.view).toMatchObject({
    news: "Game deleted.",
    page: { title: "History" },
    round: roundOf(1),
  });

  expect(await playSeeds(player, ["Walnut"])).toMatchObject([{ isBest: false }]);
  expect((await player.listed("Recent games")).map(({ cells }) => cells.at(-1))).toEqual([
    "Practice: played before",
  ]);
});

test("a seed that was opened but never rolled still ranks", async () => {
  const player = await sitDown({ seed: "walnut" });
  await player.menu("new");
  await playSeeds(player, ["walnut"]);
  expect(await player.listed("Top ten")).toHaveLength(1);
});

test("deleting the best game, even from an older page, lets a lower score be the best", async () => {
  const seeds = (await playSeeds(await sitDown(), [..."abcdefghijklmn"]))
    .map(({ score }, index) => ({ score, seed: "abcdefghijklmn"[index] }))
    .sort((a, b) => b.score - a.score)
    .filter(({ score }, index, all) => score !== all[index - 1]?.score || index > 3)
    .map(({ seed }) => seed);
  const [best, second, ...rest] = seeds;
  const player = await sitDown();
  await playSeeds(player, [best, ...rest]);
  await player.menu("history");
  await player.send(blockOf(player.view.page, "Recent games").actions[0].command);
  await player.send(blockOf(player.view.page, "Recent games").rows.at(-1).action.command);
  await player.act("Delete…");
  await player.act("Delete");
  expect(await playSeeds(player, [second])).toMatchObject([{ isBest: true }]);
});

test("an unfinished game shows its card and can be resumed", async () => {
  const player = await sitDown({ seed: "walnut" });
  await player.play(["fours"]);
  const left = player.state();
  await player.menu("new");
  await player.send((await player.listed("Unfinished"))[0].action.command);
  expect(player.view.page.blocks[1].blocks[0].rows[3].cells).toEqual(["Fours", "12"]);
  await player.act("Resume");
  expect([player.state(), player.view.page]).toEqual([left, undefined]);
});

test("an open History follows storage that heals, and a game that another window deletes", async () => {
  const player = await sitDown();
  await player.play();
  const slot = player.view.gameId;
  await player.menu("new");
  const rows = async () => (
    await player.controller.refresh(),
    blockOf(player.view.page, "Recent games")?.rows.length
  );
  player.storage.blind = true;
  await player.menu("history");
  expect(await rows()).toBeUndefined();
  player.storage.blind = false;
  expect([await rows(), player.view.notice]).toEqual([1, undefined]);
  await (await sitDown({ storage: player.storage })).send({ type: "delete", game: slot });
  expect(await rows()).toBeUndefined();
});

test("History says a daily's date once, marks unfinished practice, and does not deny a guest's game", async () => {
  const [friend, player] = [await sitDown(), await sitDown({ daily: true })];
  await friend.play();
  await player.roll();
  await player.hint();
  await player.open(await friend.save());
  const [{ cells }] = await player.listed("Unfinished");
  expect(cells).toEqual(["2026-12-25", "Daily game", "0", "1", "Practice: hint used"]);
  expect(textOf(player.view.page)).not.toContain("No finished games");
});

test("a past game's page shares that game", async () => {
  const player = await sitDown({ seed: "walnut" });
  await player.play();
  await player.menu("new");
  await player.send((await player.listed("Top ten"))[0].action.command);
  await player.act("Share");
  expect(textOf(player.view.page)).toContain("Poker Dice, Seed walnut");
});

test("a drawn seed is no game's name, in History, Review or Share", async () => {
  const player = await sitDown();
  await player.play();
  const shown = [player.view.name.label, ...(await player.share()).slice(0, -1)];
  await player.menu("review");
  shown.push(player.view.page.blocks[0].text);
  const [{ cells, action }] = await player.listed("Recent games");
  await player.send(action.command);
  shown.push(...cells, player.view.page.blocks[0].text);
  expect(shown.join()).not.toContain(player.view.seed);
  expect(cells[1]).toBe("Random game");
});
