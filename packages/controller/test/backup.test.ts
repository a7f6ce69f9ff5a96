import { CATEGORIES } from "@poker-dice/core";
import { expect, test } from "vitest";
import { typed } from "../../core/test/typed.js";
import { MAX_BACKUP_BYTES } from "../src/reports.js";
import { makeBackup } from "../src/store/backup-format.js";
import { sitDown } from "./player.js";

/** All that is stored, wherever each game has been put. */
const contents = ({ storage }) =>
  [...storage.texts]
    .filter(([key]) => key !== "current.json")
    .map(([key, text]) => `${key.replace(/\d+\.dice$/, "")} ${text}`)
    .sort();

/** Two devices that have a game in common, and each some play of its own. */
async function twoDevices() {
  const [one, two] = [await sitDown({ seed: "shared" }), await sitDown({ seed: "both" })];
  await one.play(["ones"]);
  await two.restore(await one.backUp());
  await two.play();
  await two.send({ type: "play-seed", text: "shared" });
  await two.play(CATEGORIES.slice(1));
  await two.menu("train");
  await two.press("answer");
  await one.send({ type: "play-seed", text: "both" });
  await one.playWell();
  await one.menu("sort");
  await one.send({ type: "play-seed", text: "gone" });
  await one.roll();
  await one.send({ type: "delete", game: one.view.gameId });
  return [await one.backUp(), await two.backUp()];
}

test("Restore gives the same in any order and when repeated, and says how many games were new", async () => {
  const [a, b] = await twoDevices();
  const [one, two] = [await sitDown(), await sitDown()];
  const said = [];
  for (const backup of [a, b, a, b]) said.push((await one.restore(backup), one.view.news));
  for (const backup of [b, a]) await two.restore(backup);
  expect(said).toEqual([
    "Restored backup.json: 2 new games of 2. The unfinished game is in History.",
    expect.stringMatching(
      /^Restored backup.json: 1 new game of 2, 1 game further on. Where a seed was played twice, only the first finish can rank. Seed both \(\d+ points\) is now practice: played before.$/,
    ),
    "Restored backup.json: 0 new games of 2.",
    "Restored backup.json: 0 new games of 2.",
  ]);
  expect(contents(one)).toEqual(contents(two));
  expect([await one.listed("Top ten"), await one.listed("Unfinished")]).toMatchObject([
    [{}, {}],
    [],
  ]);
  expect([one.view.options.sort, one.storage.keys("puzzles").length]).toEqual([true, 1]);
  await one.send({ type: "play-seed", text: "gone" });
  expect(one.view.practice).toBe("Practice: played before");
});

test("an old backup neither rolls a game back nor doubles it", async () => {
  const player = await sitDown();
  await player.play(["ones"]);
  const old = await player.backUp();
  await player.play(["twos"]);
  const before = [player.state(), contents(player)];
  await player.restore(old);
  expect([player.state(), contents(player)]).toEqual(before);
});

test("a backup brings back a deleted game, and carries the one on the table further", async () => {
  const [one, two] = [await sitDown(), await sitDown()];
  await one.play(["ones"]);
  await two.open(await one.save());
  await one.play(["twos"]);
  const backup = await one.backUp();
  await two.restore(backup);
  expect([two.state(), two.view.news]).toEqual([
    one.state(),
    expect.stringContaining("1 game further on"),
  ]);
  await one.send({ type: "delete", game: one.view.gameId });
  await one.restore(backup);
  expect(await one.listed("Unfinished")).toHaveLength(1);
});

test("a hint taken on one device is kept beside the game that the other has played further", async () => {
  const [one, two] = [await sitDown(), await sitDown()];
  await one.roll();
  await two.restore(await one.backUp());
  await two.send({ type: "resume", game: one.view.gameId });
  await two.hint();
  await one.play(["ones"]);
  await one.restore(await two.backUp());
  expect((await one.listed("Unfinished")).map(({ cells }) => cells.at(-1))).toEqual([
    "Ranked",
    "Practice: hint used",
  ]);
});

test("a backup holds play that storage would not take", async () => {
  const [player, other] = [await sitDown(), await sitDown()];
  player.storage.broken = true;
  await player.play();
  await other.restore(await player.backUp());
  expect(await other.listed("Top ten")).toHaveLength(1);
});

test.each([
  ["with a BOM and Windows line ends", (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`],
  [
    "with its keys in another order",
    (text) => JSON.stringify(Object.fromEntries(Object.entries(JSON.parse(text)).reverse())),
  ],
  ["as UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
  ["with its accents decomposed", (text) => text.normalize("NFD")],
  ["laid out by an editor", (text) => JSON.stringify(JSON.parse(text), null, 2)],
])("a backup %s reads like a clean one", async (_, change) => {
  const [player, other] = [await sitDown({ seed: "café" }), await sitDown()];
  await player.roll();
  await other.restore(change(await player.backUp()));
  expect(contents(other)).toEqual(contents(player));
});

test.each([
  ["cut short", (text) => text.slice(0, -20), "damaged or cut short"],
  ["altered", (text) => text.replace("= ones", "= twos"), "damaged or cut short"],
  ["newer", (text) => text.replace('"version":1', '"version":2'), "from a newer Poker Dice"],
  ["a game", () => "11666 = sixes", "use Open"],
  ["empty", () => "", "the file is empty"],
  ["aimed outside the data folder", () => makeBackup([["games/../../x.dice", "12345"]]), "damaged"],
])("a file that is %s is refused, and changes nothing", async (_, change, cause) => {
  const [player, other] = [await sitDown(), await sitDown()];
  await player.play(["ones"]);
  await other.restore(change(await player.backUp()));
  expect(other.view).toMatchObject({ refused: true, news: expect.stringContaining(cause) });
  expect(contents(other)).toEqual([]);
});

test("a file over the limit is refused by its size alone", async () => {
  const player = await sitDown();
  await player.send({
    type: "restore",
    file: { name: "big", bytes: new Uint8Array(), size: MAX_BACKUP_BYTES + 1 },
  });
  expect(player.view.news).toBe(
    "Cannot restore big: it is over 256 MiB, too large to be a backup.",
  );
});

test("storage that fails is named, in a backup and in a restore", async () => {
  const [player, other] = [await sitDown(), await sitDown()];
  await player.roll();
  other.storage.broken = true;
  await other.restore(await player.backUp());
  expect(other.view.news).toContain("Cannot restore backup.json: disk full.");
  player.storage.blind = true;
  await player.menu("back-up");
  expect(player.view.news).toBe("Cannot back up: no answer.");
});

test.each([
  ["a backup", (text) => ({ bytes: Buffer.from(text) })],
  ["a backup that an editor has saved", (text) => ({ bytes: Buffer.from(`\ufeff ${text}`) })],
  ["the start of a large backup", (text) => ({ bytes: Buffer.from(text.slice(0, 40)), size: 1e6 })],
])("Open says that %s is for Restore", async (_, fileOf) => {
  const player = await sitDown();
  await player.send({ type: "load", file: { name: "all.json", ...fileOf(await player.backUp()) } });
  expect(player.view.news).toBe("Cannot open all.json: it is a backup, so use Restore.");
});

test("Open refuses a large file by its size, though its start is a game", async () => {
  const player = await sitDown();
  await player.send({
    type: "load",
    file: { name: "big", bytes: Buffer.from("12345"), size: 1e6 },
  });
  expect(player.view.news).toContain("too large to be a game");
});

test("Back Up and Restore count what History lists, and say what else there was", async () => {
  const [player, other] = [await sitDown(), await sitDown()];
  await player.play();
  const [key] = player.storage.keys("games");
  const { texts } = player.storage;
  texts.set(key.replace(".dice", " (conflicted copy).dice"), texts.get(key));
  texts.set(
    key.replace("-1.dice", "-guest-1.dice"),
    (await player.save()).replace(/game-id.*/, "guest: link"),
  );
  texts.set("games/broken.dice", typed("12347")).set("games/newer.dice", "Poker Dice 2\n...");
  const backup = await player.backUp();
  await player.send({ type: "saved", name: "all.json" });
  expect(player.view.news).toBe(
    "Backed up 1 game, and 1 for another release or other rules. Left out 1 damaged game. Saved all.json.",
  );
  await player.save();
  await player.send({ type: "saved", name: "one.dice" });
  expect(player.view.news).toBe("Saved one.dice.");
  await other.restore(backup);
  expect(other.view.news).toBe(
    "Restored backup.json: 1 new game of 1. Also kept, unseen: 1 game for another release or other rules.",
  );
  expect(await other.listed("Recent games")).toHaveLength(1);
});
