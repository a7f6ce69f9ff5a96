import { readFileSync } from "node:fs";
import { CATEGORIES, ruleset } from "@poker-dice/core";
import { describe, expect, test } from "vitest";
import { figuresOf, memoryStorage, roundOf, sitDown } from "./player.js";

// These were played under the assignment's rules, so under any others they rightly stay shut.
describe.skipIf(ruleset())("what earlier releases made", () => {
  test("what format 1 stored still opens", async () => {
    const storage = memoryStorage();
    const stored = JSON.parse(readFileSync(new URL("format-1.json", import.meta.url), "utf8"));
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
    const stored = JSON.parse(
      readFileSync(new URL("format-1-history.json", import.meta.url), "utf8"),
    );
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
      seed: "walnut",
      link: true,
      friend:
        "10a6bdin03kc3dUs9Um7U47IpalEVqNnKWFG2AA2afnxk05kH5UKGOyluoeumdNqdOqJ0KOSHMSEMmeMCwaA4fS37SFd09eDqdOKRtUESfXULXLfsShGPrOPelvA0fe9ad",
    });
    expect(view.toBeat).toBe("To beat: 295");
  });
});
