import { expect, test } from "vitest";
import { sitDown } from "./player.js";

const NOT_SAVED = expect.stringContaining("not being saved");

test("the warning stays while anything is unsaved, goes when it is stored, and comes back", async () => {
  const player = await sitDown();
  for (const category of ["ones", "twos"]) {
    player.storage.broken = true;
    await player.play([category]);
    expect(player.view).toMatchObject({ notice: NOT_SAVED, unsaved: true });
    player.storage.broken = false;
    await player.menu("rules");
    expect(player.view).toMatchObject({ notice: undefined, unsaved: false });
    expect((await sitDown({ storage: player.storage })).state()).toEqual(player.state());
  }
});

test.each([
  ["Quit", (player) => player.menu("quit")],
  ["a refresh", (player) => player.controller.refresh()],
])("a game finished on a full disk and then left is stored at %s", async (_, act) => {
  const player = await sitDown();
  player.storage.broken = true;
  await player.play();
  await player.menu("new");
  player.storage.broken = false;
  await act(player);
  expect(player.view).toMatchObject({ unsaved: false, page: undefined });
  expect(await (await sitDown({ storage: player.storage })).listed("Top ten")).toHaveLength(1);
});

test("Quit with unsaved play asks first, and offers to save the game that is no longer on the table", async () => {
  const files = [];
  const player = await sitDown({ seed: "walnut", host: { askToSave: (file) => files.push(file) } });
  player.storage.broken = true;
  await player.play(["fours"]);
  await player.menu("new");
  await player.menu("quit");
  const { closed, page } = player.view;
  expect([closed, page.actions.map(({ label }) => label)]).toEqual([
    false,
    ["Save As…", "Keep playing", "Quit anyway"],
  ]);
  await player.send(page.actions[0].command);
  expect(files[0].text).toContain("4 4 4 1 3 = fours");
  await player.send(page.actions[2].command);
  expect(player.view).toMatchObject({ closed: true, unsaved: true });
});

test("storage that does not answer at the start costs no game, which comes back when it does", async () => {
  const first = await sitDown();
  const { storage } = first;
  await first.play(["ones", "twos"]);
  storage.blind = true;
  const player = await sitDown({ storage });
  expect(player.view).toMatchObject({
    round: expect.stringContaining("Round 1 "),
    notice: NOT_SAVED,
    news: expect.stringContaining("comes back when storage answers"),
  });
  storage.blind = false;
  await player.menu("rules");
  expect((await sitDown({ storage })).state()).toEqual(first.state());
  await player.controller.refresh();
  expect([player.state(), player.view.notice]).toEqual([first.state(), undefined]);
});

test("a seed played while its earlier game could not be read does not rank twice, or replace it", async () => {
  const first = await sitDown({ seed: "walnut" });
  const { storage } = first;
  await first.play();
  storage.blind = true;
  const player = await sitDown({ storage, seed: "walnut" });
  await player.play(["chance"]);
  storage.blind = false;
  await player.roll();
  expect(player.view.practice).toBe("Practice: played before");
  expect([await player.listed("Top ten"), await player.listed("Unfinished")]).toMatchObject([
    [{}],
    [{}],
  ]);
});

test("History says so when the games cannot be read, and no game is called a new best", async () => {
  const player = await sitDown();
  await player.play();
  await player.menu("new");
  player.storage.list = () => {
    throw new Error("no answer");
  };
  await player.playWell();
  expect(player.view.result.isBest).toBe(false);
  await player.menu("history");
  expect(player.view.notice).toBe("Your stored games cannot be reached (no answer).");
});

test("an option chosen on a full disk holds, and is stored later", async () => {
  const player = await sitDown();
  player.storage.broken = true;
  await player.menu("sort");
  await player.controller.refresh();
  expect(player.view).toMatchObject({ options: { sort: true }, notice: NOT_SAVED });
  player.storage.broken = false;
  await player.roll();
  expect((await sitDown({ storage: player.storage })).view.options.sort).toBe(true);
});

test("a file opened while its own game could not be read is still one game", async () => {
  const player = await sitDown({ seed: "walnut" });
  await player.play();
  await player.send({ type: "play-seed", text: "walnut" });
  await player.roll();
  const file = await player.save();
  await player.menu("new");
  player.storage.blind = true;
  await player.open(file);
  await player.score("chance");
  player.storage.blind = false;
  await player.roll();
  expect(player.storage.keys("games")).toHaveLength(2);
  expect((await sitDown({ storage: player.storage })).state()).toEqual(player.state());
});
