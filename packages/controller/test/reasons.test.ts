import { byTheBook, PLAYBOOK } from "@poker-dice/coach";
import { newcomer, outlookOf } from "@poker-dice/coach/teaching";
import { CATEGORIES, categoryLabel, parseRecord } from "@poker-dice/core";
import { describe, expect, test } from "vitest";
import { carelessPlay } from "../../coach/test/careless.js";
import { reasonOf } from "../src/reports.js";
import { coach, sitDown } from "./player.js";

const nameOf = ({ hold, category }) =>
  category
    ? categoryLabel(category)
    : hold.length > 0
      ? `olding ${hold.length === 1 ? "one " : ""}${hold.join("\u00a0")}`
      : "olling all five";

/** A figure of points in a reason, with its sign. */
function figure(text, when) {
  const [, points = 0, way] = new RegExp(`(\\d+) (more|less)? ?${when}`).exec(text) ?? [];
  return way === "more" ? +points : -points;
}

describe("every reason from careless play", () => {
  const reasons = carelessPlay(30).flatMap(({ position, best, played, lost }) =>
    [false, ...(lost >= 0.05 ? [true] : [])].map((mistake) => {
      const reason = reasonOf(coach, { position, played: mistake ? played : best, best, mistake });
      const rival = reason.figures?.worse;
      const lead = rival && best.expected - outlookOf(coach, position, rival).expected;
      return { ...reason, position, best, rival, lead, mistake };
    }),
  );
  const faulty = (isFaulty) => reasons.filter(isFaulty).map(({ text }) => text);

  test("has 35 words at most, no decimal, and no dice that break or run into a figure", () => {
    expect(reasons.length).toBeGreaterThan(1000);
    expect(
      faulty(
        ({ text }) =>
          text.split(/\s/).length > 35 ||
          // The front ends' tests show that a reason this long is not cut off.
          text.length > 200 ||
          /undefined|NaN|false| {2}|-\d| 0 |\d\.\d|\d[,:;]? \d/.test(text),
      ),
    ).toEqual([]);
  });

  test("names both moves", () => {
    const names = (text, move) => !move || text.includes(nameOf(move));
    expect(faulty(({ text, best, rival }) => !names(text, best) || !names(text, rival))).toEqual(
      [],
    );
  });

  test("is a close call up to half a point, and beyond that has figures that net to the lead", () => {
    expect(faulty(({ text, lead }) => text.includes("close call") !== lead <= 0.5)).toEqual([]);
    const net = (text) => figure(text, "now") + figure(text, "(?:later|in the bonus)");
    expect(faulty(({ text, lead }) => lead > 0.5 && net(text) !== Math.round(lead))).toEqual([]);
  });

  test("calls a best move close whenever the next is within half a point", () => {
    const isClose = ({ position, best }) =>
      best.expected - coach.rank(position)[1]?.expected <= 0.5;
    expect(
      faulty((each) => !each.mistake && each.text.includes("close call") !== isClose(each)),
    ).toEqual([]);
  });

  test("names a rule only as the one that gives a move, and says which rule", () => {
    expect(faulty(({ text, rule }) => /“(.*)”/.exec(text)?.[1] !== rule?.title)).toEqual([]);
    const named = reasons.filter(({ rule }) => rule);
    expect(named.length).toBeGreaterThan(reasons.length / 2);
    for (const { position, text, best, rival, rule } of named) {
      const book = byTheBook(position);
      expect(nameOf(book.choice)).toBe(nameOf(text.startsWith("Rule: ") ? best : rival));
      expect(PLAYBOOK.find(({ id }) => id === book.rule)).toMatchObject(rule);
    }
  });
});

test.each([
  [0.5, true],
  [2, false],
])("whether a lead of %d is a close call: %s", (lead, isClose) => {
  // With only Chance left, a die that is rolled once more is worth three and a half.
  const used = CATEGORIES.filter((category) => category !== "chance");
  const [dice, hold] =
    lead === 2
      ? [
          [2, 3, 6, 6, 6],
          [6, 6, 6],
        ]
      : [
          [3, 6, 6, 6, 6],
          [6, 6, 6, 6],
        ];
  const position = { dice, rollsLeft: 1, used, singles: 0 };
  const decision = { position, played: { category: "chance" }, best: { hold }, mistake: true };
  const [best, ...others] = coach.rank(position);
  expect(best.expected - others.find(({ category }) => category).expected).toBeCloseTo(lead, 9);
  expect(reasonOf(coach, decision).text.includes("close call")).toBe(isClose);
});

test("a replayed mistake's Figures has its cost, and rows that come to one total", async () => {
  const player = await sitDown({ seed: "walnut" });
  await player.playAs(newcomer);
  const { decisions } = coach.review(parseRecord(await player.save()).record);
  const game = player.view.gameId;
  expect(decisions.filter(({ mistake }) => mistake).length).toBeGreaterThan(3);
  for (const [step, { position, lost, mistake }] of decisions.entries()) {
    if (!mistake) continue;
    await player.send({ type: "replay", game, step });
    await player.press("figures");
    const [{ rows }, more] = player.view.page.blocks;
    expect(more).toBeUndefined();
    const total = coach.rank(position)[0].expected.toFixed(2);
    for (const [, now, later, cost] of rows.map(({ cells }) => cells.map(Number)))
      expect((now + later + cost).toFixed(2)).toBe(total);
    const costs = rows.filter(({ strong }) => strong).map(({ cells }) => cells.at(-1));
    expect(costs).toEqual(["0.00", lost.toFixed(2)]);
  }
});
