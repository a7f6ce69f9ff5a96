import { readFileSync } from "node:fs";
import { CATEGORIES, parseRecord, ruleset } from "@poker-dice/core";
import { describe, expect, test } from "vitest";
import { parseLinks } from "../src/index.js";
import { leaderboardOf, namesOn, paste } from "./friend.js";
import { clockAt, figuresOf, memoryStorage, roundOf, sitDown, textOf } from "./player.js";

const fixture = (name) => JSON.parse(readFileSync(new URL(name, import.meta.url), "utf8"));

const nextDay = (texts = {}, start = {}) =>
  sitDown({
    storage: memoryStorage(Object.entries(texts)),
    host: { now: clockAt(2026, 11, 27, 23).now },
    ...start,
  });
const rows = async (player, list) =>
  (await player.listed(list)).map(({ cells }) => `${cells[2]} ${cells.at(-1)}`);

// These were played under the assignment's rules, so under any others they rightly stay shut.
describe.skipIf(ruleset())("what earlier releases made", () => {
  test("what format 1 stored still opens", async () => {
    const storage = memoryStorage();
    const stored = fixture("format-1.json");
    for (const [key, text] of Object.entries(stored)) storage.texts.set(key, text);
    const player = await sitDown({ storage });
    expect(player.view).toMatchObject({
      seed: "hazel",
      round: roundOf(2),
      practice: "Practice: hint used",
      notice: undefined,
    });
    expect((await player.listed("Top ten")).map(({ cells }) => cells[2])).toEqual(["walnut"]);
    for (const seed of ["walnut", "deleted"]) {
      await player.send({ type: "play-seed", text: seed });
      expect(player.view.practice).toBe("Practice: played before");
    }
  });

  // The figures are those that format 1's own History showed for this folder.
  test("a history that format 1 stored opens whole, with its ranks, also through a backup", async () => {
    const stored = fixture("format-1-history.json");
    const [player, other] = [
      await sitDown({ storage: memoryStorage(Object.entries(stored)) }),
      await sitDown(),
    ];
    expect(player.view).toMatchObject({
      seed: "oak",
      hand: "5 (held), 6 (held), 3, 3, 1. 2 rolls left.",
      notice: undefined,
    });
    await other.restore(await player.backUp());
    for (const each of [player, other]) {
      expect((await each.listed("Recent games")).map(({ cells }) => cells.at(-1))).toEqual([
        "Practice: own dice",
        "Practice: hint used",
        "Ranked",
        "Ranked",
      ]);
      expect(figuresOf(each.view.page).map(({ value }) => value)).toEqual(["4", "60", "0%"]);
      expect((await each.listed("Unfinished")).map(({ cells }) => cells.slice(1).join())).toEqual([
        "oak,2,3,Ranked",
        "café,2,2,Practice: played before",
      ]);
    }
    await player.play(CATEGORIES.slice(2));
    expect(await player.listed("Top ten")).toHaveLength(3);
  });

  // A link that has been sent must open in every later release. Never regenerate this one.
  test("a link of the first form opens", async () => {
    const { view } = await sitDown({
      start: parseLinks(
        "?seed=walnut#10a6bdin03kc3dUs9Um7U47IpalEVqNnKWFG2AA2afnxk05kH5UKGOyluoeumdNqdOqJ0KOSHMSEMmeMCwaA4fS37SFd09eDqdOKRtUESfXULXLfsShGPrOPelvA0fe9ad",
      ),
    });
    expect(view.race).toBe("To beat: 295");
  });
});

describe.skipIf(ruleset())("what the second release made", () => {
  const { folder, backup, link } = fixture("format-1-second-release.json");

  // The scores are those that its own History showed for this folder.
  test("its data folder and its backup open whole, and change nothing in each other", async () => {
    const [player, other] = [await nextDay(folder), await nextDay()];
    expect(player.view).toMatchObject({ seed: "oak", round: roundOf(2), notice: undefined });
    await other.restore(backup);
    expect(other.view.news).toBe(
      "Restored backup.json: 6 new games of 6. Unfinished games are in History.",
    );
    await player.restore(backup);
    await player.backUp();
    for (const each of [player, other]) {
      expect(await rows(each, "Recent games")).toEqual([
        "58 Practice: not yours",
        "29 Practice: hint used",
        "79 Ranked",
        "70 Ranked",
      ]);
      expect(await rows(each, "Unfinished")).toEqual(["0 Ranked", "3 Practice: played before"]);
      expect(each.view.options.sort).toBe(true);
      await each.send({ type: "play-seed", text: "gone" });
      expect(each.view.practice).toBe("Practice: played before");
      expect({
        ...Object.fromEntries(each.storage.texts),
        "current.json": folder["current.json"],
      }).toEqual(folder);
    }
  });

  test("its puzzles come round", async () => {
    const puzzles = Object.entries(folder).filter(([key]) => key.startsWith("puzzles/"));
    const player = await nextDay(Object.fromEntries(puzzles), { train: true });
    const hands = puzzles.map(
      ([, text]) => parseRecord(JSON.parse(text).game).record.rounds.at(-1).rolls.at(-1).dice,
    );
    expect(hands).toContainEqual(player.position().dice);
  });

  test("its link opens", async () => {
    const { view } = await nextDay({}, { start: parseLinks(link) });
    expect(view.race).toContain("34");
  });

  test("its game, finished by the first release, which drops the id, ranks beside its backup", async () => {
    const both = fixture("format-1-both-releases.json");
    const [player, other] = [await nextDay(both.folder), await nextDay()];
    await other.restore(both.backup);
    await other.restore(await player.backUp());
    await player.restore(both.backup);
    for (const each of [player, other])
      expect([await rows(each, "Recent games"), await rows(each, "Unfinished")]).toEqual([
        ["79 Ranked"],
        [expect.stringContaining("Practice")],
      ]);
  });
});

describe.skipIf(ruleset())("what the third release made", () => {
  const made = fixture("format-1-third-release.json");
  const UNFINISHED = ["2 Ranked", "45 Practice: own dice", "69 Practice: own dice"];

  // The rows are those that its own History showed for this folder.
  test("its data folder and its backup open whole, and change nothing in each other", async () => {
    const [player, other] = [await nextDay(made.folder), await nextDay()];
    expect(player.view).toMatchObject({ seed: "hazel", round: roundOf(2), notice: undefined });
    for (const each of [player, other]) {
      await each.restore(made.backup);
      expect(await rows(each, "Recent games")).toEqual(["44 Ranked"]);
      expect(await rows(each, "Unfinished")).toEqual(UNFINISHED);
      expect(textOf(each.view.page)).toContain("friday.dice");
      expect({
        ...Object.fromEntries(each.storage.texts),
        "current.json": made.folder["current.json"],
      }).toEqual(made.folder);
      await each.send({ type: "follow-link", start: parseLinks("?seed=walnut") });
      expect((await each.share()).join()).toContain("-Bo-");
      await each.menu("review");
      expect(textOf(each.view.page)).toContain("Ann");
    }
  });

  test("its practice copy, which kept the game's id, costs that game no rank", async () => {
    for (const backups of [
      [made.backup, made.backupWithPracticeCopy],
      [made.backupWithPracticeCopy, made.backup],
    ]) {
      const player = await nextDay();
      for (const backup of backups) await player.restore(backup);
      expect(await rows(player, "Recent games")).toEqual(["44 Ranked"]);
    }
  });

  test("its typed game is known by its file's name", async () => {
    const player = await nextDay(made.folder);
    await player.open("11666 = sixes\n22235 = twos", "friday.dice");
    await player.act("Replace");
    expect(await rows(player, "Unfinished")).toEqual([
      "24 Practice: own dice",
      ...UNFINISHED.slice(0, 2),
    ]);
  });

  test("a backup from before its Undo adds a row, and takes nothing", async () => {
    const player = await nextDay(made.folder);
    await player.restore(made.backupBeforeUndo);
    expect(await rows(player, "Unfinished")).toEqual(UNFINISHED.toSpliced(1, 0, "0 Ranked"));
  });
});

describe.skipIf(ruleset())("what the fourth release made", () => {
  const made = fixture("format-1-fourth-release.json");

  // The rows and the streak are those that its own History showed for this folder.
  test("its data folder and its backup open whole, with the streak and a half-entered roll", async () => {
    const [player, other] = [await nextDay(made.folder), await nextDay()];
    expect(player.view.dice.map(({ face }) => face)).toEqual([6, 5, 0, 0, 0]);
    for (const each of [player, other]) {
      await each.restore(made.backup);
      expect(await rows(each, "Recent games")).toEqual(["89 Ranked"]);
      expect(await rows(each, "Unfinished")).toEqual([
        "8 Practice: own dice",
        "21 Ranked",
        "16 Ranked",
        "24 Practice: own dice",
      ]);
      expect(textOf(each.view.page)).toContain("Your streak is 1 day");
    }
  });

  test("its save is that same game, and is written again without its stamps", async () => {
    const player = await nextDay(made.folder);
    await player.open(made.save);
    expect([player.view.practice, await player.save()]).toEqual([
      undefined,
      made.save.replace(/^(undone|stamps):.*\n/gm, ""),
    ]);
  });

  test("its first dealer's dice are dealt to perfect play, and are never called the same dice", async () => {
    const player = await nextDay(made.folder, { start: parseLinks("?seed=2026-12-26") });
    const friend = await nextDay({}, { start: parseLinks(made.link) });
    await friend.play();
    expect(friend.line("friends")).toContain("Friend (other dice)");
    expect(await namesOn(friend)).toContain("Friend (other dice)");
    await paste(player, (await friend.share()).at(-1));
    const [perfect] = await leaderboardOf(player);
    // That release's Review gave this score.
    expect(perfect.cells.slice(0, 2)).toEqual(["Perfect play", "302"]);
    expect(JSON.stringify(player.view)).not.toMatch(/same dice|these dice/i);
  });
});

// Each roll is the one that the release which stored the game would have shown next.
test.skipIf(ruleset()).each([
  ["format-1.json", "hazel", "25225"],
  ["format-1-second-release.json", "oak", "13456"],
  ["format-1-third-release.json", "hazel", "26421"],
  ["format-1-fourth-release.json", "walnut", "44213"],
  ["format-1-fourth-release.json", "d6-y69gm-3p0v0", "43163"],
])("the game in %s on %s goes on with its own dice", async (name, seed, dice) => {
  const made = fixture(name);
  const player = await nextDay(made.folder ?? made, { seed });
  await player.roll();
  expect(player.view.dice.map(({ face }) => face).join("")).toBe(dice);
});
