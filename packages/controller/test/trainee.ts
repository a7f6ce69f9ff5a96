import { byTheBook } from "@poker-dice/coach";
import { expect, test } from "vitest";
import { coach, sitDown } from "./player.js";

export const ranked = (player) => coach.rank(player.position());
export const keyOf = (player) =>
  JSON.stringify({ ...player.position(), dice: player.position().dice.toSorted() });
export const ruleOn = (player) => byTheBook(player.position()).rule;

/** Goes through a drill, and gives its puzzles' keys. Those that `misses` picks are skipped. */
export async function sit(player, rule, misses = () => false) {
  const met = [];
  await player.send({ type: "train", rule });
  for (; !player.view.page; await player.press("next")) {
    met.push(keyOf(player));
    if (!misses()) await player.choose(ranked(player)[0]);
  }
  return met;
}

export const testDrills = (rules) =>
  test.each(rules)("a drill on $id keeps to it, and owns up to a look-alike", async (rule) => {
    const player = await sitDown({ seed: "walnut" });
    await player.play();
    await player.send({ type: "train", rule: rule.id });
    let lookAlikes = 0;
    for (let number = 1; number <= 10; number++) {
      expect(player.view.strip.title).toBe(`${rule.title}: puzzle ${number} of 10`);
      await player.press("answer");
      const { aside = "" } = player.view.coaching;
      if (ruleOn(player) !== rule.id) lookAlikes++;
      expect(aside.includes("only seems to apply")).toBe(ruleOn(player) !== rule.id);
      await player.press("next");
    }
    expect(lookAlikes).toBeLessThanOrEqual(2);
    await player.act("Train again");
    expect(player.view.strip.title).toContain(rule.title);
  });

export const testLookAlikes = (rules) =>
  test.each(rules)(
    "a missed look-alike of $id returns in that rule's next drill, and in its own rule's",
    async ({ id }) => {
      const player = await sitDown();
      const missed = new Map();
      const missLookAlike = () =>
        ruleOn(player) !== id && missed.set(keyOf(player), ruleOn(player));
      await sit(player, id, missLookAlike);
      const first = [...missed];
      expect(first.length).toBeGreaterThan(0);

      // Missing it again in a drill on any rule does not part it from this one.
      await sit(player, undefined, () => missed.has(keyOf(player)));
      await player.send({ type: "train", rule: id });
      expect(ruleOn(player)).toBe(id);
      await player.choose(ranked(player)[0]);
      await player.press("next");
      await player.press("answer");
      expect(player.view.coaching.aside).toContain("only seems to apply");
      const again = await sit(player, id, missLookAlike);
      expect(missed.size).toBeLessThanOrEqual(2);
      for (const [puzzle, rule] of first) {
        expect(again).toContain(puzzle);
        expect(await sit(player, rule, () => missed.has(keyOf(player)))).toContain(puzzle);
      }
    },
  );
