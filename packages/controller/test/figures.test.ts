// These figures follow from the rules. After changing those, renew them from what the tests print.
import { expect, test } from "vitest";
import { firstCursor, moveCursor } from "../src/index.js";
import { blockOf, rollsLeft, roundOf, SINGLES_AT_45, sitDown, decisionsOn } from "./player.js";

async function hintAfter(moves) {
  const player = await sitDown();
  await player.open(moves);
  await player.hint();
  return player.view;
}

const AT_51 = "66666 = sixes\n55512 = fives\n22213 = twos\n";

test.each([
  ["12346 / 12346 / 44412", /Taking Fours .* Three 4s earn the bonus/],
  ["12346 / 12346 / 44441", /Four of a Kind scores .* That beats taking the bonus now/],
  ["44126", "Three 4s earn the bonus."],
  ["12346 / 44412", "Three 4s earn the bonus."],
])("at 51 of 63, a reason for Fours with %s mentions the bonus", async (hand, reason) => {
  expect((await hintAfter(AT_51 + hand)).coaching.text).toMatch(reason);
});

test("a hint that breaks up a Full House says why", async () => {
  const { coaching } = await hintAfter("22333");
  expect([coaching.title, coaching.text]).toEqual([
    "Hint: Hold 3 3 3 and roll",
    expect.stringMatching(
      /Full House is worth saving. Holding 3 3 3 leaves it open 78% of the time/,
    ),
  ]);
});

test("a hint names different faces as dice, and gives no odds on what they already make", async () => {
  const { coaching } = await hintAfter("12346 = ones\n12346 / 23452");
  expect([coaching.title, coaching.text]).toEqual([
    "Hint: Hold the 2, 3, 4 and 5, and roll",
    expect.stringMatching(/Small Straight safe.* Large Straight \(33%\)/),
  ]);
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

test("a tie is just as good", async () => {
  const open =
    "ones twos threes fours fives sixes three-of-a-kind four-of-a-kind full-house small-straight large-straight chance".split(
      " ",
    );
  const player = await sitDown();
  await player.open(`${open.map((category) => `12346 = ${category}`).join("\n")}\n11224`);
  await player.hint();
  await player.press("figures");
  const costs = blockOf(player.view.page, "The best moves").rows.map(({ cells }) => cells[1]);
  expect(costs.slice(0, 3)).toEqual(["best", "just as good", expect.stringMatching(/^0\.\d\d$/)]);
});

test.each([
  [
    "55524 / 55524 / 55524",
    "ones threes full-house three-of-a-kind small-straight chance",
    "Fives scores 15 this round, and Twos scores 2.",
  ],
  ["65562 / 65562", "", "Holding 5 5 6 6 makes Full House 33% of the time; holding 6 6, 10%."],
  [
    "21431",
    "ones fives full-house small-straight five-of-a-kind chance",
    "Holding 2 3 4 makes Large Straight 23% of the time; holding 1 1, 2%.",
  ],
])("a hint for %s gives the fact that decides", async (hand, used, reason) => {
  const hands = { ones: "12346", threes: "12346", fives: "55546" };
  const rounds = used
    .split(" ")
    .filter(Boolean)
    .map((each) => `${hands[each] ?? "12346"} = ${each}\n`);
  expect((await hintAfter(rounds.join("") + hand)).coaching.text).toContain(reason);
});

test("a hint to take a zero says so", async () => {
  const { coaching } = await hintAfter("66655 = chance\n23356 / 23356 / 24566");
  expect(coaching.title).toBe("Hint: Score a zero in Ones");
});

test("Figures draws the two moves, and the chances that the reason gives", async () => {
  const player = await sitDown();
  await player.open("65562 / 65562");
  await player.hint();
  await player.press("figures");
  const { kind, moves, pairs } = player.view.page.blocks[0];
  const kept = moves.map(({ dice }) => dice.map(({ face, kept }) => (kept ? face : "-")).join(""));
  expect([kind, kept]).toEqual(["moves", ["6556-", "6--6-"]]);
  expect(pairs[0]).toEqual({
    label: "Full House",
    bars: [
      { share: expect.closeTo(1 / 3, 9), text: "33%" },
      { share: expect.closeTo(21 / 216, 9), text: "10%" },
    ],
  });
  expect(pairs.map(({ label }) => label)).toContain("Three or more 6s");
});

test.each([
  [
    "[4]4464 / 41234",
    "The dice already make Four of a Kind. Holding 4 4 4 4 keeps it, and holding one 4 gives it up.",
  ],
  [
    "[2345]6 / 23451",
    "The dice already make Large Straight, a sure 45, and holding 2 3 4 5 gives it up.",
  ],
  [
    "23345 = small-straight",
    "Holding 2 3 4 5 keeps the points in Small Straight safe, with a free try for Large Straight (56%).",
  ],
  ["[166]35 / 16612", "The extra 1 is worth less kept than rolled again, so holding 6 6 beats"],
  [
    "[22]661 / 22345",
    "Holding 6 6 beats holding 2 2: 6s come as often as 2s, and Sixes pays more than Twos.",
  ],
  ["66612 = sixes\n[66]551 / 66123", "Sixes is used and Fives is open, so holding 5 5 has a place"],
  [
    "12346 / 12346 / 66661 = four-of-a-kind",
    "Four of a Kind is worth saving. Taking Sixes adds 16.8 to later rounds, for 16 less now.",
  ],
  [
    "12346 / 12346 / 22346 = large-straight",
    "Large Straight is worth saving. Taking Twos adds 27 to later rounds.",
  ],
  ["12346 / 22225 = three-of-a-kind", "this round, and Three of a Kind scores 25."],
  ["12346 / 12346 / 22122 = ones", "Four of a Kind scores 40 this round, and Ones scores 1."],
  ["12346 / 12346 / 23456 = ones", "Large Straight scores 45 this round, and Ones scores a zero."],
  ["12346 / 12346 / 33423 = twos", "After Threes the bonus is on pace; after Twos, 4 behind pace."],
  [
    "12346 / 12346 / 26122 = three-of-a-kind",
    "Three of a Kind is worth saving. Taking Twos adds 18.8 to later rounds and helps the bonus.",
  ],
  [
    "66612 = three-of-a-kind\n12346 / 31226 = sixes",
    "The bonus takes about three of each face. Sixes would get one 6, so holding 2 2 is better.",
  ],
  [
    "12346 / 12346 / 26334 = fives",
    "No one thing decides it: Threes beats a zero in Fives this round, for the bonus and later. See the figures.",
  ],
])("Review says why %j was a mistake", async (moves, reason) => {
  const player = await sitDown();
  await player.open(moves);
  await player.menu("review");
  await player.send(decisionsOn(player.view.page).at(-1).action.command);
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
    // Typed dice were practice already.
    consequence: undefined,
    text: expect.stringMatching(/^Rule: “.+”\. Full House is worth saving/),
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
  const [{ moves, pairs }, { columns, rows }] = player.view.page.blocks;
  expect(moves.map(({ label }) => label)).toEqual(["Sixes for 24", "Four of a Kind for 40"]);
  expect(pairs.map(({ bars }) => bars.map(({ text }) => text))).toEqual([
    ["24", "40"],
    ["24.9", "0"],
  ]);
  expect(columns.map(({ label }) => label)).toEqual(["From", "Sixes", "Four of a Kind", "Gap"]);
  expect([rows[0].cells, rows[3].cells]).toEqual([
    ["This round", "24.00", "40.00", "−16.00"],
    ["In all", "294.78", "285.92", "8.86"],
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
