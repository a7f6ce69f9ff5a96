import { byTheBook, PLAYBOOK } from "@poker-dice/coach";
import { newcomer } from "@poker-dice/coach/teaching";
import { parseRecord, ruleset } from "@poker-dice/core";
import { expect, test, vi } from "vitest";
import { blockOf, coach, sitDown, textOf } from "./player.js";

const rulesOn = ({ blocks }) => blocks.flatMap(({ rules = [] }) => rules);
/** Under changed rules, a notice comes before these. */
const headOf = ({ blocks }) => blocks.slice(ruleset() ? 1 : 0);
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
  expect(player.line("rule")).toBe(`Learn next: ${title}`);
  expect(await costly()).toMatchObject([{ title, status: { kind: "next" } }]);
  const [level, lessons] = headOf(player.view.page);
  expect([level.title, lessons.rows[0].cells[0]]).toEqual([
    expect.stringMatching(/^Your level: /),
    `Learn next: ${title}`,
  ]);
  await player.send(lessons.actions[0].command);
  expect(player.view.strip.title).toContain(title);

  await playGames(player, 5, best);
  expect(player.line("rule")).toBeUndefined();
  expect(await costly()).toEqual([]);
  expect(rulesOn(player.view.page).find((each) => each.title === title).status.kind).toBe("kept");
  expect(headOf(player.view.page)[1].text).toMatch(
    /^You keep every rule.* mistake: 5 of your last 7/,
  );
  expect(textOf(player.view.page)).not.toContain("Learn next");
}, 60_000);

test("a newcomer's first lesson waits for no other, and the costliest rules stand at the top", async () => {
  const player = await sitDown();
  await playGames(player, 4, newcomer);
  const blocks = headOf(await look(player));
  const costOf = ({ cost = "" }) => Number(/you (\d+)/.exec(cost)?.[1] ?? 0);
  const rules = rulesOn({ blocks });
  const next = PLAYBOOK[rules.findIndex(({ status }) => status?.kind === "next")];
  expect(["live-pair", "give-up-five", undefined]).not.toContain(next?.id);

  const others = rules
    .filter(({ status }) => !status)
    .map(costOf)
    .sort((a, b) => b - a);
  expect(blocks[1].rows.slice(1).map(({ cells }) => Number(cells[1]))).toEqual(others.slice(0, 2));
  const games = player.storage
    .keys("games")
    .map((key) => parseRecord(player.storage.texts.get(key)).record);
  const mean = games.reduce((sum, record) => sum + coach.review(record).lost / games.length, 0);
  expect(blocks[0].text).toContain(`cost ${Math.round(mean)} points a game`);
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
  expect(Number(/\d+/.exec(costliest.cost))).toBeGreaterThan(Number(/\d+/.exec(needed.cost)));
  expect([needed.status?.kind, costliest.status]).toEqual(["next", undefined]);
});

test("under other rules it says what it was made for", async () => {
  const says = async () => textOf(await look(await sitDown())).includes("assignment's points");
  expect(await says()).toBe(ruleset() !== undefined);
  vi.stubGlobal("forkRuleset", "0badcafe");
  const inFork = await says();
  vi.unstubAllGlobals();
  expect(inFork).toBe(true);
});

test("only ranked games count, and History draws no chart of too few", async () => {
  const player = await sitDown();
  await player.playAs(newcomer);
  const page = await look(player);
  expect(textOf(page)).toContain("your one ranked game");
  expect(textOf(await look(player, "history"))).not.toContain('"chart"');

  await player.menu("new");
  await player.roll();
  await player.hint();
  await player.playAs(newcomer);
  expect(await look(player)).toEqual(page);

  for (let games = 0; games < 2; games++) await player.menu("new").then(() => player.playWell());
  const { points } = blockOf(
    await look(player, "history"),
    "What your choices cost: lower is better",
  );
  expect(points.map(({ value }) => value)).toEqual([
    Number(/\d+/.exec(headOf(page)[0].text)),
    0,
    0,
  ]);
});
