// These figures follow from the rules. After changing those, renew them from what the tests print.
import { expect, test } from "vitest";
import { firstCursor, moveCursor } from "../src/index.js";
import { figuresOf, blockOf, rollsLeft, roundOf, SINGLES_AT_45, sitDown } from "./player.js";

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

test("a hint marks the dice, explains itself, and is applied in one action", async () => {
  const player = await sitDown();
  await player.open("[1]6166");
  await player.hint();
  expect(player.view.dice.map(({ advice }) => advice)).toEqual([
    "release",
    "hold",
    undefined,
    "hold",
    "hold",
  ]);
  expect(player.view.coaching).toMatchObject({
    title: "Hint: Hold 6 6 6 and roll",
    others: "Next best: Hold 1 6 6 6 (−2.43 points), Full House (−6.46), Hold 6 6 (−8.46).",
    // Typed dice were practice already.
    note: undefined,
    text: expect.stringMatching(/^Heads for Sixes \d+% \(about \d+ points\)/),
  });

  await player.send({ type: "apply-hint" });
  expect(player.view.dice.map(({ held }) => held)).toEqual([false, true, false, true, true]);
  expect(player.view).toMatchObject({ buttons: rollsLeft(1), coaching: undefined });
});

test("a hint to score weighs points now against points later", async () => {
  const player = await sitDown();
  await player.open("12345 / 12345 / 66661");
  await player.hint();
  expect(player.view.coaching.text).toBe(
    "Scores 24, takes the Singles to 24 of 63 and leaves about 270.8 to come. Four of a Kind scores 40 and leaves 245.9.",
  );
  await player.send({ type: "apply-hint" });
  expect(player.view.card.total).toBe(24);
});

test("a review adds up, puts the costliest first, and has an opponent", async () => {
  const player = await sitDown({ seed: "walnut" });
  await player.play();
  await player.menu("review");
  const { page, card } = player.view;
  const [score, par, luck, lost] = figuresOf(page).map(({ value, operator }) =>
    operator === "−" ? -value : +value,
  );
  expect([score, par]).toEqual([card.total, 280.7]);
  expect(par + luck + lost).toBeCloseTo(score, 9);
  const costs = (title) => blockOf(page, title).rows.map(({ cells }) => Number(cells.at(-1)));
  expect(costs("Costliest decisions")).toEqual(
    costs("Every decision")
      .sort((a, b) => b - a)
      .slice(0, 5),
  );
  expect(blockOf(page, "Against perfect play").text).toContain("Perfect play scores 295");
});

test("one point is not points", async () => {
  const player = await sitDown();
  await player.open(
    "44446 = four-of-a-kind\n12346 = small-straight\n22446 = chance\n33356 = three-of-a-kind\n43514",
  );
  await player.hint();
  expect(player.view.coaching.text).toContain("Ones 13% (about 1 point)");
});

test("a round, as the view tells it", async () => {
  const player = await sitDown({ seed: "walnut" });
  expect(player.view).toMatchObject({
    round: roundOf(1),
    buttons: rollsLeft(3),
    canHold: false,
  });
  await player.roll();
  expect(player.view).toMatchObject({
    announcement: "Rolled 4, 4, 4, 6, 4. 2 rolls left.",
    buttons: rollsLeft(2),
  });
  expect(player.state().points.join(" ")).toBe("+0 +0 +0 +16 +0 +6 +25 +40 +0 +0 +0 +0 +22");
  await player.toggle(3);
  expect(player.view.announcement).toBe("Held die 4, a 6.");
  await player.roll();
  expect(player.view.hand).toBe("4, 1, 6, 6 (held), 1. 1 roll left.");
  expect(player.view.dice.map(({ thrown }) => thrown)).toEqual([true, true, true, false, true]);
  await player.score("sixes");
  expect(player.view.announcement).toBe(
    `Scored 12 in Sixes. Total 12. ${roundOf(2)}. Roll the dice.`,
  );
  expect(player.view.card.bonus.progress).toBe("12 of 63");
});

test("the cursor visits only open categories", async () => {
  const player = await sitDown();
  await player.open(`${SINGLES_AT_45}12345`);
  const { card } = player.view;
  expect(firstCursor(card)).toBe("large-straight");
  expect(moveCursor(card, "chance", "down")).toBe("sixes");
  expect(moveCursor(card, "sixes", "up")).toBe("chance");
  expect(moveCursor(card, "three-of-a-kind", "left")).toBe("sixes");
  expect(moveCursor(card, "sixes", "right")).toBe("five-of-a-kind");
});
