import { byTheBook, PLAYBOOK } from "@poker-dice/coach";
import { newcomer } from "@poker-dice/coach/teaching";
import { categoryLabel, parseRecord } from "@poker-dice/core";
import { describe, expect, test } from "vitest";
import { carelessPlay } from "../../coach/test/careless.js";
import { hintPage, reasonOf } from "../src/reports.js";
import { blockOf, coach, sitDown } from "./player.js";

/** The numbers in a text, other than the faces of dice. */
const figuresIn = (text) =>
  text
    .replace(/(holding|extra)( [1-6]\b)+|\b[1-6]s\b|one [1-6]\b|\d+ or more in/gi, "")
    .match(/[\d.]*\d/g) ?? [];

const KINDS = ["three-of-a-kind", "four-of-a-kind", "five-of-a-kind", "full-house"];

const nameOf = ({ hold, category }) =>
  category
    ? categoryLabel(category)
    : hold.length > 0
      ? `olding ${hold.length === 1 ? "one " : ""}${hold.join(" ")}`
      : "olling all five";

describe("every reason from careless play", () => {
  const reasons = carelessPlay(40).flatMap(({ position, best, played, lost }) => {
    const mistake = lost >= 0.05;
    const { text } = reasonOf(coach, { position, played, best, mistake });
    return [
      { position, text, move: mistake ? best : played, lost },
      { position, text: hintPage(coach, position).blocks[0].text, move: best, lost: 0 },
    ];
  });
  const faulty = (isFaulty) => reasons.filter(isFaulty).map(({ text }) => text);

  test("has 35 words and two figures at most, and none of them idle", () => {
    expect(reasons.length).toBeGreaterThan(2000);
    expect(
      faulty(
        ({ text }) =>
          text.split(" ").length > 35 ||
          // The front ends' tests show that a reason this long is not cut off.
          text.length > 200 ||
          figuresIn(text).length > 2 ||
          (new Set(figuresIn(text)).size < figuresIn(text).length &&
            !/helps the bonus|pace/.test(text)) ||
          /undefined|NaN|false| {2}|-\d| 0[ ,.%](?!\d)/.test(text),
      ),
    ).toEqual([]);
  });

  test("argues for the one move that is recommended, and names a rule only if it gives that move", () => {
    expect(faulty(({ text, move }) => !text.includes(nameOf(move)))).toEqual([]);
    const named = reasons.filter(({ text }) => text.startsWith("Rule: "));
    expect(named.length).toBeGreaterThan(1000);
    for (const { position, text, move } of named) {
      const { rule, choice } = byTheBook(position);
      expect(nameOf(choice)).toBe(nameOf(move));
      expect(text).toContain(PLAYBOOK.find(({ id }) => id === rule).title);
    }
  });

  test("belittles no error", () => {
    expect(faulty(({ text, lost }) => lost > 0.5 && /finer|close call/i.test(text))).toEqual([]);
  });
});

test("a reason that would run long keeps its rule and its fact", () => {
  const used = ["ones", "twos", "threes", "fours", "fives", "small-straight", "large-straight"];
  const position = { dice: [4, 4, 4, 6, 1], rollsLeft: 2, used: [...used, ...KINDS], singles: 45 };
  const decision = { position, played: { hold: [4, 4, 4] }, best: { hold: [6] }, mistake: true };
  const { text } = reasonOf(coach, decision);
  expect(text).toMatch(/^Rule: .* Fours is used and Sixes is open/);
  expect(text.split(" ").length).toBeLessThanOrEqual(35);
});

test("a replayed mistake's figures add up to its cost", async () => {
  const player = await sitDown({ seed: "walnut" });
  await player.playAs(newcomer);
  const { decisions } = coach.review(parseRecord(await player.save()).record);
  const game = player.view.gameId;
  expect(decisions.filter(({ mistake }) => mistake).length).toBeGreaterThan(3);
  for (const [step, { lost, mistake }] of decisions.entries()) {
    if (!mistake) continue;
    await player.send({ type: "replay", game, step });
    await player.press("figures");
    const rows = player.view.page.blocks[1].rows.map(({ cells }) =>
      cells.slice(1).map((cell) => Number(cell.replace("−", "-"))),
    );
    const total = rows.pop();
    for (const [better, worse, gap] of rows) expect(better - worse).toBeCloseTo(gap, 9);
    total.forEach((sum, at) =>
      expect(rows.reduce((all, row) => all + row[at], 0)).toBeCloseTo(sum, 9),
    );
    expect(total[2].toFixed(2)).toBe(lost.toFixed(2));
  }
});

test("Review's costliest decisions have their figures one step away", async () => {
  const player = await sitDown({ seed: "walnut" });
  await player.play();
  await player.menu("review");
  const { rows, actions } = blockOf(player.view.page, "Costliest decisions");
  await player.send(actions[0].command);
  const costs = player.view.page.blocks
    .filter(({ kind }) => kind === "grid")
    .map((grid) => grid.rows.at(-1).cells.at(-1));
  expect(costs).toEqual(rows.map(({ cells }) => cells.at(-1)));
});
