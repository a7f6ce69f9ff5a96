import { PLAYBOOK } from "@poker-dice/coach";
import { newcomer } from "@poker-dice/coach/teaching";
import { parseRecord } from "@poker-dice/core";
import { expect, test } from "vitest";
import { hintPage, reasonOf } from "../src/reports.js";
import { blockOf, coach, sitDown } from "./player.js";

/** The decisions of a newcomer who now and then does anything at all. */
function* decisions(games) {
  let turn = 0;
  const met = [];
  coach.measure(
    (position) => {
      const options = coach.rank(position);
      const played = ++turn % 3 === 0 ? options[turn % options.length] : newcomer(position);
      met.push([position, options, played]);
      return played;
    },
    { games },
  );
  for (const [position, options, played] of met) {
    const { expected } = options.find(
      ({ hold, category }) => `${hold}${category}` === `${played.hold}${played.category}`,
    );
    yield { position, played, best: options[0], mistake: options[0].expected - expected >= 0.05 };
  }
}

/** The numbers in a text, other than the faces of dice. */
const figuresIn = (text) =>
  text.replace(/(holding|extra|with)( [1-6]\b)+|\b[1-6]s\b|one [1-6]\b/gi, "").match(/[\d.]*\d/g) ??
  [];

test("every reason names a rule or a finer point, in 35 words and two figures", () => {
  const all = [...decisions(150)];
  expect(all.length).toBeGreaterThan(4000);
  const reasons = all.flatMap((decision) => [
    reasonOf(coach, decision).text,
    hintPage(coach, decision.position).blocks[0].text,
  ]);
  const opening =
    /^(Rule.*: “|An exception to “|A finer point\.|A close call\.)|(last open category|any other move)\.$/;
  const faulty = reasons.filter(
    (text) =>
      text.split(" ").length > 35 ||
      // The front ends' tests show that a reason this long is not cut off.
      text.length > 200 ||
      figuresIn(text).length > 2 ||
      !opening.test(text) ||
      // Four in a row are a Small Straight already.
      /holding (1 2 3 4|2 3 4 5|3 4 5 6) (ma..s? Small|aim.* Small Straight \()/i.test(text) ||
      // A scoring is certain, and risks nothing.
      /(?<!\d|five) risk/.test(text) ||
      /undefined|NaN|false| {2}|-\d|\b0 points/.test(text),
  );
  expect([...new Set(faulty)]).toEqual([]);
}, 120_000);

test("a mistake's reason names the rule that it broke, and its figures add up to its cost", async () => {
  const player = await sitDown({ seed: "walnut" });
  await player.playAs(newcomer);
  const { decisions } = coach.review(parseRecord(await player.save()).record);
  const game = player.view.gameId;
  expect(decisions.filter(({ rule }) => rule).length).toBeGreaterThan(3);
  for (const [step, { rule, lost, mistake }] of decisions.entries()) {
    if (!mistake) continue;
    await player.send({ type: "replay", game, step });
    const named = /^Rule.*: “(.+)”/.exec(player.view.coaching.text)?.[1];
    expect(named).toBe(PLAYBOOK.find(({ id }) => id === rule)?.title);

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
  const costs = player.view.page.blocks.slice(1).map((grid) => grid.rows.at(-1).cells.at(-1));
  expect(costs).toEqual(rows.map(({ cells }) => cells.at(-1)));
});

test.each([
  [[2, 2, 1, 2, 2], "Four of a Kind scored 39 points more"],
  [[2, 3, 4, 5, 6], "Large Straight scored 45"],
])("passing up %j for Ones is put down to the points on offer", (dice, words) => {
  const position = { used: [], singles: 0, dice, rollsLeft: 0 };
  const best = coach.rank(position)[0];
  const decision = { position, played: { category: "ones" }, best, mistake: true };
  expect(reasonOf(coach, decision).text).toContain(words);
});
