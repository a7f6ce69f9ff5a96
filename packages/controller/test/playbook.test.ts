import { byTheBook, PLAYBOOK } from "@poker-dice/coach";
import { newcomer } from "@poker-dice/coach/teaching";
import { ruleset } from "@poker-dice/core";
import { expect, test } from "vitest";
import { playbook } from "../src/playbook/playbook-page.js";
import { blockOf, coach, sitDown, textOf } from "./player.js";

const rulesOn = ({ blocks }) => blocks.flatMap(({ rules = [] }) => rules);
const look = async (player, id = "playbook") => (await player.menu(id), player.view.page);

async function playGames(player, games, strategy) {
  for (let game = 0; game < games; game++) {
    await player.menu("new");
    await player.playAs(strategy);
  }
}

test("with no games it is the whole card, and each rule can be trained", async () => {
  const player = await sitDown();
  const rules = rulesOn(await look(player));
  expect(rules).toMatchObject(
    PLAYBOOK.map(({ title, text, why, example }) => ({
      title,
      text,
      why,
      example: { dice: example.dice.map((face) => ({ face })) },
      cost: undefined,
      status: undefined,
    })),
  );
  await player.send(rules[2].action.command);
  expect(player.view.strip.title).toBe(`${PLAYBOOK[2].title}: puzzle 1 of 10`);
});

test("it names the one rule that a player breaks, trains it, and sees when it is kept", async () => {
  const player = await sitDown();
  // The rule that this position calls for comes up in most games.
  const { rule } = byTheBook({ dice: [1, 2, 3, 6, 6], rollsLeft: 2, used: [], singles: 0 });
  const { title } = PLAYBOOK.find(({ id }) => id === rule);
  const best = (position) => coach.rank(position)[0];
  const costly = async () => rulesOn(await look(player)).filter(({ cost }) => cost);

  await playGames(player, 2, (position) =>
    byTheBook(position).rule === rule ? { hold: [] } : best(position),
  );
  expect(player.view.result.story[1].toLowerCase()).toBe(`lesson: ${title.toLowerCase()}.`);
  expect(await costly()).toMatchObject([{ title, status: { kind: "next" } }]);
  expect(player.view.page.blocks[0]).toMatchObject({
    title: expect.stringMatching(/^Strength \d/),
    text: `Learn next: ${title}.`,
  });
  await player.send(player.view.page.blocks.at(-1).actions[0].command);
  expect(player.view.strip.title).toContain(title);

  await playGames(player, 5, best);
  expect(player.view.result.story).toHaveLength(1);
  expect(await costly()).toEqual([]);
  expect(rulesOn(player.view.page).find((each) => each.title === title).status.kind).toBe("kept");
  expect(player.view.page.blocks[0].text).toMatch(
    /^You keep every rule.* mistake: 5 of your last 7/,
  );
  expect(textOf(player.view.page)).not.toContain("Learn next");
}, 60_000);

test("a newcomer's first lesson waits for no other, and the two costs add up to the points lost", async () => {
  const player = await sitDown();
  await playGames(player, 4, newcomer);
  const { blocks } = await look(player);
  const costOf = ({ cost = "" }) => Number(/\d+\.\d/.exec(cost) ?? 0);
  const rules = rulesOn({ blocks });
  const next = PLAYBOOK[rules.findIndex(({ status }) => status?.kind === "next")];
  expect(["live-pair", "give-up-five", undefined]).not.toContain(next?.id);

  const [broken, finer, all] = blocks.at(-1).rows.map(({ cells }) => Number(cells[1]));
  expect(broken + finer).toBeCloseTo(all, 9);
  expect(Math.abs(broken - rules.reduce((sum, rule) => sum + costOf(rule), 0))).toBeLessThan(1);
  const strength = Number(/[\d.]+/.exec(blocks[0].title));
  expect(Math.abs(strength + all - coach.review({ rounds: [] }).par)).toBeLessThan(0.11);
});

test("a rule that costs most is not next while one that it needs is broken", async () => {
  const player = await sitDown();
  let slips = 0;
  await playGames(player, 2, (position) => {
    const [{ rule }, options] = [byTheBook(position), coach.rank(position)];
    if (rule === "live-pair") return options.at(-1);
    return rule === "three-alike" && slips++ === 0 ? { hold: [] } : options[0];
  });
  const rules = rulesOn(await look(player));
  const [needed, costliest] = ["three-alike", "live-pair"].map(
    (id) => rules[PLAYBOOK.findIndex((rule) => rule.id === id)],
  );
  expect(parseFloat(costliest.cost.slice(10))).toBeGreaterThan(parseFloat(needed.cost.slice(10)));
  expect([needed.status?.kind, costliest.status]).toEqual(["next", undefined]);
});

test("under other rules it says what it was made for", () => {
  const says = (rules) => textOf(playbook(coach, [], rules).page).includes("assignment's points");
  expect([says("0badcafe"), says()]).toEqual([true, ruleset() !== undefined]);
});

test("only ranked games count, and History draws no chart of too few", async () => {
  const player = await sitDown();
  await player.playAs(newcomer);
  const page = await look(player);
  expect(textOf(page)).toContain("only 1 ranked game");
  expect(textOf(await look(player, "history"))).not.toContain('"chart"');

  await player.menu("new");
  await player.roll();
  await player.hint();
  await player.playAs(newcomer);
  expect(await look(player)).toEqual(page);

  for (let games = 0; games < 2; games++) await player.menu("new").then(() => player.playWell());
  const { points, reference } = blockOf(await look(player, "history"), "Strength, game by game");
  expect(points[2].value).toBeCloseTo((points[0].value + 2 * reference.value) / 3, 6);
});
