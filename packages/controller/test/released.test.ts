import { readFileSync } from "node:fs";
import { CATEGORIES, parseRecord, ruleset } from "@poker-dice/core";
import { describe, expect, test } from "vitest";
import { parseLinks } from "../src/index.js";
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
      expect(player.view.practice).toBe("Practice: seed replayed");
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
        "practice (own dice)",
        "practice (hint used)",
        "ranked",
        "ranked",
      ]);
      expect(figuresOf(each.view.page).map(({ value }) => value)).toEqual([
        "4",
        "53",
        "59.5",
        "0%",
      ]);
      expect((await each.listed("Unfinished")).map(({ cells }) => cells.slice(1).join())).toEqual([
        "oak,2,3,ranked",
        "café,2,2,practice (seed replayed)",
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
    expect(view.toBeat).toBe("To beat: 295");
  });
});

describe.skipIf(ruleset())("what the second release made", () => {
  const { folder, backup, backupBeforeUndo, link } = fixture("format-1-second-release.json");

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
        "58 practice (opened file)",
        "29 practice (hint used)",
        "79 ranked",
        "70 ranked",
      ]);
      expect(await rows(each, "Unfinished")).toEqual(["0 ranked", "3 practice (seed replayed)"]);
      expect(each.view.options.sort).toBe(true);
      await each.send({ type: "play-seed", text: "gone" });
      expect(each.view.practice).toBe("Practice: seed replayed");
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

  test("a scoring that its Undo took back stays so, though it left no trace", async () => {
    const player = await nextDay(folder);
    for (const category of ["threes", "fours"]) {
      await player.restore(backupBeforeUndo);
      expect(player.view.news).toBe("Restored backup.json: 0 new games of 6.");
      await player.play([category]);
    }
  });

  test("its link opens", async () => {
    const { view } = await nextDay({}, { start: parseLinks(link) });
    expect(view.toBeat).toContain("34");
  });

  test("its game, finished by the first release, which drops the id, is one game with its backup", async () => {
    const both = fixture("format-1-both-releases.json");
    const [player, other] = [await nextDay(both.folder), await nextDay()];
    await other.restore(both.backup);
    await other.restore(await player.backUp());
    await player.restore(both.backup);
    for (const each of [player, other])
      expect([await rows(each, "Recent games"), await rows(each, "Unfinished")]).toEqual([
        ["79 ranked"],
        [],
      ]);
  });
});

describe.skipIf(ruleset())("what the third release made", () => {
  const made = fixture("format-1-third-release.json");
  const UNFINISHED = ["2 ranked", "45 practice (own dice)", "69 practice (own dice)"];

  // The rows are those that its own History showed for this folder.
  test("its data folder and its backups open whole, and change nothing in each other", async () => {
    const [player, other] = [await nextDay(made.folder), await nextDay()];
    expect(player.view).toMatchObject({ seed: "hazel", round: roundOf(2), notice: undefined });
    for (const each of [player, other]) {
      for (const backup of [made.backupBeforeUndo, made.backup, made.backupBeforeUndo])
        await each.restore(backup);
      expect(await rows(each, "Recent games")).toEqual(["44 ranked"]);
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
      expect(await rows(player, "Recent games")).toEqual(["44 ranked"]);
    }
  });

  test("a finish that it made practice is not doubled by an older backup", async () => {
    const key = Object.keys(made.folder).find((each) => /walnut-\w+-1.dice/.test(each));
    const player = await nextDay({
      [key]: made.folder[key].replace("seed:", "hinted: yes\nseed:"),
    });
    await player.restore(made.backup);
    expect(await rows(player, "Recent games")).toEqual(["44 ranked"]);
  });

  test("its typed game is corrected by its file", async () => {
    const player = await nextDay(made.folder);
    await player.open("11666 = sixes\n22235 = twos", "friday.dice");
    expect(await rows(player, "Unfinished")).toEqual([
      "24 practice (own dice)",
      ...UNFINISHED.slice(0, 2),
    ]);
  });

  test("its Undo, which drops the stamps, takes back a scoring made here", async () => {
    const [here, there] = [await nextDay({}, { seed: "oak" }), await nextDay()];
    await here.play(["ones"]);
    const scored = await here.backUp();
    await there.restore(scored);
    await here.menu("undo");
    const stamps = /^stamps: (.*)\n/m.exec(await here.save());
    await there.open((await here.save()).replace(stamps[0], "").replace(stamps[1], ""));
    await there.score("twos");
    await there.restore(scored);
    expect([there.view.round, await there.listed("Unfinished")]).toMatchObject([roundOf(2), [{}]]);
  });
});
