import { byTheBook, PLAYBOOK } from "@poker-dice/coach";
import { newcomer } from "@poker-dice/coach/teaching";
import { expect, test } from "vitest";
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
      example: { dice: example.dice },
      standing: undefined,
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
  const standing = async () =>
    rulesOn(await look(player)).filter(({ standing }) => standing?.startsWith("Costs"));

  await playGames(player, 2, (position) =>
    byTheBook(position).rule === rule ? { hold: [] } : best(position),
  );
  expect(player.view.result.story[1].toLowerCase()).toBe(`lesson: ${title.toLowerCase()}.`);
  expect(await standing()).toMatchObject([{ title, kept: false }]);
  expect(player.view.page.blocks.slice(0, 2)).toMatchObject([
    { title: expect.stringMatching(/^Strength \d/) },
    { title: `Learn next: ${title}` },
  ]);
  await player.act(`Train: ${title}`);
  expect(player.view.strip.title).toContain(title);

  await playGames(player, 5, best);
  expect(player.view.result.story).toHaveLength(1);
  expect(await standing()).toEqual([]);
  expect(rulesOn(player.view.page).find((each) => each.title === title).kept).toBe(true);
  expect(textOf(player.view.page)).not.toContain("Learn next");
}, 60_000);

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
