// These figures follow from the rules. After changing those, renew them from what the tests print.
import { expect, test } from "vitest";
import { blockOf, sitDown } from "./player.js";

async function hintAfter(moves) {
  const player = await sitDown();
  await player.open(moves);
  await player.hint();
  return player.view;
}

test("a hint that earns the bonus does not count it again", async () => {
  const { coaching } = await hintAfter("66666 = sixes\n55555 = fives\n12346 / 12346 / 44412");
  expect(coaching.text).toContain("Scores 12, earns the bonus and leaves about 210.8 to come.");
});

test("a bonus that is out of reach is not cited", async () => {
  const { coaching } = await hintAfter(
    "12345 = sixes\n12346 = fives\n12356 = fours\n22346 / 22346 / 11146",
  );
  expect([coaching.title, coaching.text.includes("Singles")]).toEqual([
    expect.stringMatching(/Ones|Three/),
    false,
  ]);
});

test("of equal dice, a hint keeps the one that is held", async () => {
  const { dice } = await hintAfter("2[3452]");
  expect(dice.map(({ advice }) => advice)).toEqual([undefined, "hold", "hold", "hold", "hold"]);
});

test("a tie is just as good", async () => {
  const open =
    "ones twos threes fours fives sixes three-of-a-kind four-of-a-kind full-house small-straight large-straight chance".split(
      " ",
    );
  const { coaching } = await hintAfter(
    `${open.map((category) => `12346 = ${category}`).join("\n")}\n11224`,
  );
  expect(coaching.others).toMatch(
    /^Next best: Hold \d \d \(just as good\), .* \(−0\.\d\d points\)/,
  );
});

test.each([
  [
    "12346 / 12346 / 66661 = four-of-a-kind",
    "Four of a Kind scores 16 more now, but Sixes leaves 24.9 more to come: it takes the Singles to 24 of 63, towards the bonus.",
  ],
  [
    "12346 / 12346 / 22346 = large-straight",
    /^Twos scores 4 more now, and leaves [\d.]+ more to come: Large Straight is worth [\d.]+ to keep open/,
  ],
  [
    "12346 = chance\n12346 = twos\n12346 = threes\n12346 = fours\n12346 = sixes\n12346 / 12346 / 22346 = full-house",
    /^Both score zero, and .* is cheaper to give up: Full House is worth/,
  ],
  [
    "23[55]4 / 55123",
    /^Holding 2 3 4 5 averages [\d.]+ this round, against [\d.]+: it scores Large Straight 56% of the time/,
  ],
  ["6[4]353 / 41122", /Small Straight \d+% of the time .*, and scores Large Straight 31%/],
  ["[2345]6 / 23451", /^Large Straight is a sure 45\./],
  ["11666 = chance", /^Chance scores 20.* Holding 6 6 6 averages .* heads for Sixes 81%/],
])("Review says why %j was a mistake", async (moves, reason) => {
  const player = await sitDown();
  await player.open(moves);
  await player.menu("review");
  await player.send(blockOf(player.view.page, "Every decision").rows.at(-1).action.command);
  expect(player.view.coaching.text).toMatch(reason);
});
