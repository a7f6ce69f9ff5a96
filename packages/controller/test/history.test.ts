import { expect, test } from "vitest";
import { blockOf, roundOf, sitDown } from "./player.js";

async function playSeeds(player, seeds) {
  const results = [];
  for (const text of seeds) {
    await player.send({ type: "play-seed", text });
    await player.play();
    results.push({ score: player.view.card.total, isBest: player.view.result.isBest });
  }
  return results;
}

const choose = (player, label) =>
  player.send(player.view.page.actions.find((action) => action.label === label).command);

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
  expect(page.blocks[0].figures.map(({ value }) => value)).toEqual([
    "12",
    `${Math.max(...scores)}`,
    mean.toFixed(1),
    "0%",
  ]);
  expect(blockOf(page, "Scores").points.map(({ value }) => value)).toEqual(scores);
  expect(blockOf(page, "Points lost by choices").points).toHaveLength(12);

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
  await choose(player, "Delete…");
  await choose(player, "Delete");
  expect(player.view).toMatchObject({
    news: "Game deleted.",
    page: { title: "History" },
    round: roundOf(1),
  });

  expect(await playSeeds(player, ["Walnut"])).toMatchObject([{ isBest: false }]);
  expect((await player.listed("Recent games")).map(({ cells }) => cells.at(-1))).toEqual([
    "practice (seed replayed)",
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
  await choose(player, "Delete…");
  await choose(player, "Delete");
  expect(await playSeeds(player, [second])).toMatchObject([{ isBest: true }]);
});

test("an unfinished game shows its card and can be resumed", async () => {
  const player = await sitDown({ seed: "walnut" });
  await player.play(["fours"]);
  const left = player.state();
  await player.menu("new");
  await player.send((await player.listed("Unfinished"))[0].action.command);
  expect(player.view.page.blocks[1].blocks[0].rows[3].cells).toEqual(["Fours", "16"]);
  await choose(player, "Resume");
  expect([player.state(), player.view.page]).toEqual([left, undefined]);
});
