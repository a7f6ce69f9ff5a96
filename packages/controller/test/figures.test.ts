// These figures follow from the rules. After changing those, renew them from what the tests print.
import { CATEGORIES, parseRecord } from "@poker-dice/core";
import { expect, test } from "vitest";
import { typed } from "../../core/test/typed.js";
import { firstCursor, moveCursor } from "../src/index.js";
import { hintPage, reasonOf } from "../src/reports.js";
import { coach, rollsLeft, roundOf, SINGLES_AT_45, sitDown } from "./player.js";

async function hintAfter(moves) {
  const player = await sitDown();
  await player.open(moves);
  await player.hint();
  return player.view;
}

/** Dice in a sentence are joined by no-break spaces. */
const plain = (text) => text.replaceAll("\u00a0", " ");

test.each([
  [
    "44441",
    0,
    "",
    0,
    "Rule: “Take four high dice at face value”. Fours scores 24 less now than Four of a Kind, but saves Four of a Kind and is better for the bonus: 27 more later.",
  ],
  ["22235", 0, "four-of-a-kind", 0, "A close call: Twos or Three of a Kind. Either is fine."],
  [
    "14444",
    0,
    "threes full-house small-straight chance",
    6,
    "An exception to “Take four high dice at face value”. Four of a Kind scores 24 more now than Fours, though it is worse for the bonus and gives up 23 later.",
  ],
  [
    "44411",
    2,
    "",
    0,
    "Rule: “Build on three alike”. Holding 4 4 4 tries for four or more 4s (52%). It averages 15 less now than Full House, but often saves it: 20 more later.",
  ],
  [
    "35555",
    1,
    "",
    0,
    "Holding 5 5 5 5 tries for Five of a Kind (17%), and mostly scores in Fives. It averages 15 less now than Four of a Kind, but saves it: 24 more later.",
  ],
  [
    "34466",
    2,
    "",
    0,
    "Rule: “Keep your highest open pair”. Holding 6 6 plays for Sixes rather than Fours. It averages 4 more now than holding 4 4, though it gives up 3 later.",
  ],
  [
    "24566",
    0,
    "ones twos fives sixes full-house small-straight five-of-a-kind chance",
    44,
    "Rule: “Take points, or the cheapest zero”. Fours scores 4 more now than a zero in Large Straight, and saves Large Straight, though it is worse for the bonus and gives up 2 later.",
  ],
  [
    "45556",
    0,
    "ones threes fives full-house small-straight",
    30,
    "Rule: “Make three alike count”. Three of a Kind scores the same now as Chance, but saves Chance and is better for the bonus: 2 more later.",
  ],
  [
    "55126",
    2,
    "ones twos threes fours sixes three-of-a-kind four-of-a-kind full-house small-straight five-of-a-kind chance",
    41,
    "Rule: “Keep your highest open pair”. Holding 5 5 tries for three or more 5s (65%) rather than Large Straight. It averages about the same now as holding 2 5, but 1 more later.",
  ],
  [
    "55566",
    1,
    "fives chance",
    10,
    "Rule: “Take most Full Houses”. Full House is sure, and beats a try for Four of a Kind (31%). It averages 4 more now than holding 5 5 5, though it gives up 2 later.",
  ],
  [
    "23452",
    1,
    "ones",
    1,
    "Rule: “Keep four in a row”. Holding 2 3 4 5 is a free try for Large Straight (33%). It averages 5 more now than Small Straight, and 1 more later.",
  ],
  [
    "65562",
    1,
    "",
    0,
    "Holding 5 5 6 6 tries for Full House (33%), and mostly scores in Chance. It averages 9 more now than holding 6 6, though it gives up 8 later.",
  ],
  [
    "44412",
    0,
    "twos fives sixes",
    51,
    "Rule: “Make three alike count”. Fours earns the bonus. It scores 13 less now than Three of a Kind, but saves Three of a Kind: 16 more later, bonus included.",
  ],
  [
    "44441",
    0,
    "twos fives sixes",
    51,
    "An exception to “Take four high dice at face value”. Four of a Kind scores 24 more now than Fours, though it gives up 20 later, bonus included.",
  ],
  [
    "44412",
    1,
    "twos fives sixes",
    51,
    "Holding 4 4 4 is enough for the bonus. It averages 1 less now than Three of a Kind, but saves it: 7 more later, bonus included.",
  ],
])("the reason for %s with %d rolls left (%#)", (hand, rollsLeft, names, singles, reason) => {
  const used = names.split(" ").filter(Boolean);
  const position = { dice: [...hand].map(Number), rollsLeft, used, singles };
  expect(plain(hintPage(coach, position).blocks[0].text)).toBe(reason);
});

test("a hint names different faces as dice", async () => {
  const { coaching } = await hintAfter("12346 = ones\n12346 / 23452");
  expect(coaching.title).toBe("Hint: Hold the 2, 3, 4 and 5, and roll");
});

test("a bonus that is out of reach is not cited", async () => {
  const { coaching } = await hintAfter(
    "12345 = sixes\n12346 = fives\n12356 = fours\n22346 / 22346 / 11146",
  );
  expect([coaching.title, coaching.text.includes("bonus")]).toEqual([
    expect.stringMatching(/Ones|Three/),
    false,
  ]);
});

test("of equal dice, a hint keeps the one that is held", async () => {
  const { dice } = await hintAfter("2[3452]");
  expect(dice.map(({ advice }) => advice)).toEqual([undefined, "hold", "hold", "hold", "hold"]);
});

test("a tie is just as good", () => {
  const used = CATEGORIES.filter((category) => category !== "five-of-a-kind");
  const [, { rows }] = hintPage(coach, {
    dice: [1, 1, 2, 2, 4],
    rollsLeft: 2,
    used,
    singles: 0,
  }).blocks;
  const costs = rows.slice(0, 3).map(({ cells }) => cells.at(-1));
  expect(costs).toEqual(["best", "just as good", expect.stringMatching(/^0\.\d\d$/)]);
});

test("a hint to take a zero says so", async () => {
  const { coaching } = await hintAfter("66655 = chance\n23356 / 23356 / 24566");
  expect(coaching.title).toBe("Hint: Score a zero in Ones");
});

test.each([
  ["[166]35 / 16612", "Holding 6 6 gives the spare 1 another roll."],
  ["[44]465 / 44123", "Holding 4 4 4 makes four or more 4s more often (52% against 21%)."],
  [
    "66612 = sixes\n[66]551 / 66123",
    "Holding 5 5 plays for Fives (Sixes is used). It averages 5 less now than holding 6 6, but 7 more later.",
  ],
  [
    "12346 / 12346 / 22346 = large-straight",
    "Rule: “Score a pair of 1s, 2s or 3s”. Twos scores 4 more now than a zero in Large Straight, and saves Large Straight: 21 more later, though it is worse for the bonus.",
  ],
  // With room for one cause, the larger is told.
  [
    "55551 = fives\n66661 = sixes\n33331 = threes\n12345 = ones\n12345 = twos\n12346 = chance\n12266 / 12266 / 12266 = fours",
    /keeps the bonus in reach: \d+ more later/,
  ],
  // The rule's title would describe both moves.
  [
    "12346 = four-of-a-kind\n12346 = chance\n12346 = small-straight\n51211 / 51211 / 51211 = ones",
    /^Three of a Kind scores 22 more now than Ones/,
  ],
])("why %j was a mistake", (moves, reason) => {
  const { decisions } = coach.review(parseRecord(typed(moves)).record);
  expect(plain(reasonOf(coach, decisions.at(-1)).text)).toMatch(reason);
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
    // Typed dice were practice already.
    consequence: undefined,
    text: expect.stringMatching(/^Rule: “.+”\. Holding 6\s6\s6 .* than Full House/),
  });

  await player.send({ type: "apply-hint" });
  expect(player.view.dice.map(({ held }) => held)).toEqual([false, true, false, true, true]);
  expect(player.view).toMatchObject({ buttons: rollsLeft(1), coaching: undefined });
});

test("a hint to score weighs points now against points later", async () => {
  const player = await sitDown();
  await player.open("12345 / 12345 / 66661");
  await player.hint();
  await player.press("figures");
  const [{ columns, rows }] = player.view.page.blocks;
  expect(columns.map(({ label }) => label)).toEqual([
    "Move",
    "This round",
    "Later, and bonus",
    "Cost",
  ]);
  expect(rows.filter(({ strong }) => strong).map(({ cells }) => cells)).toEqual([
    ["Sixes", "24.00", "270.78", "0.00"],
    ["Four of a Kind", "40.00", "245.92", "8.86"],
  ]);
  await player.send({ type: "back" });
  await player.send({ type: "apply-hint" });
  expect(player.view.card.total).toBe(24);
});

test("a round, as the view tells it", async () => {
  const player = await sitDown({ seed: "vereko" });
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
  expect(player.view.hand).toBe("4, 4, 5, 6 (held), 5. 1 roll left.");
  expect(player.view.dice.map(({ thrown }) => thrown)).toEqual([true, true, true, false, true]);
  await player.score("sixes");
  expect(player.view.announcement).toBe(
    `Scored 6 in Sixes. Total 6. ${roundOf(2)}. Roll the dice.`,
  );
  expect(player.view.card.bonus.progress).toBe("6 of 63");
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
