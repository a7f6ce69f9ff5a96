import { newcomer } from "@poker-dice/coach/teaching";
import { CATEGORIES, categoryLabel, parseRecord } from "@poker-dice/core";
import { describe, expect, test } from "vitest";
import { commandForKey, firstCursor, GRADES } from "../src/index.js";
import {
  blockOf,
  clockAt,
  coach,
  decisionsOn,
  figuresOf,
  roundsOn,
  sitDown,
  textOf,
  withLowScore,
} from "./player.js";

const worst = (options) => options.at(-1);
const gradesOn = ({ view }) => view.result.lines.find(({ grades }) => grades).grades;
const reviewOf = async (player) => coach.review(parseRecord(await player.save()).record);

describe("the result", () => {
  test("has a verdict and praise that the game bears out", async () => {
    const verdicts = new Set();
    for (let game = 0; game < 8; game++) {
      const player = await sitDown({ seed: `verdict ${game}` });
      await (game % 2
        ? player.playAs(newcomer)
        : player.playWell((options) => options[game % 4 ? 1 : 0] ?? options[0]));
      const { score, par, lost, decisions } = await reviewOf(player);
      const cost = Math.round(lost);
      const luck = score - Math.round(par) + cost;
      const level = ["Master", "Expert", "Strong", "Casual", "Beginner"][
        [8, 16, 30, 60].filter((limit) => cost >= limit).length
      ];
      const dice = ["very unlucky", "unlucky", "average", "lucky", "very lucky"][
        [-44, -14, 15, 45].filter((limit) => luck >= limit).length
      ];
      expect(player.line("verdict")).toBe(`${level} play, ${dice} dice`);
      verdicts.add(level).add(dice);

      // A newcomer finds nothing that a newcomer would miss.
      const round = Number(/round (\d+)$/.exec(player.line("find") ?? "")?.[1]);
      if (game % 2) expect(round).toBeNaN();
      if (game % 4 === 0) expect(round).toBeGreaterThan(0);
      if (round)
        expect(decisions.filter((each) => each.round === round && !each.mistake)).not.toEqual([]);
    }
    expect(verdicts.size).toBeGreaterThan(5);
  });

  test("has lines that each open the page behind them", async () => {
    const player = await sitDown({ daily: true });
    let decisions = 0;
    await player.playWell((options) => (decisions++ < 3 ? worst(options) : options[0]));
    const opened = {};
    for (const { id, label, command } of player.view.result.lines) {
      await player.send(command);
      const { title, blocks } = player.view.page;
      const target = blocks
        .flatMap((block) => block.rules ?? block.rows ?? block)
        .find(({ isTarget }) => isTarget);
      opened[id] = title;
      if (id === "rounds") expect(target.text).toContain("slip");
      if (id === "find") {
        const [, move, round] = /: (.+) in round (\d+)$/.exec(label);
        const praise = target.details.find(({ remark }) => remark?.startsWith("Well found."));
        expect(target.cells[0]).toBe(round);
        expect(praise.remark.toLowerCase()).toContain(move.toLowerCase());
        await player.send(praise.action.command);
        await player.send({ type: "back" });
        expect(player.view.page.blocks).toEqual(blocks);
      }
      if (id === "rule")
        expect([label, target.status.kind]).toEqual([`Learn next: ${target.title}`, "next"]);
      await player.send({ type: "back" });
    }
    expect(opened).toEqual({
      verdict: "Review",
      rounds: "Review",
      find: "Review",
      rule: "Playbook",
      streak: "History",
    });
  });

  test("leads to costliest mistakes whose whole costs never rise", async () => {
    const player = await sitDown({ seed: "2026-12-31" });
    for (let round = 0; round < CATEGORIES.length; round++) {
      await player.send({ type: "roll" });
      await player.score(firstCursor(player.view.card));
    }
    await player.menu("review");
    const { rows } = player.view.page.blocks.find(({ title }) => title === "Costliest mistakes");
    const costs = rows.map(({ cells }) => Number(cells[3].text));
    expect(costs).toEqual(costs.toSorted((a, b) => b - a));
  });

  test("offers Undo by what it takes back, after a page and a reload too, but not beside a Restore", async () => {
    const player = await sitDown({ seed: "walnut" });
    await player.play();
    await player.restore(await player.backUp());
    expect([player.view.news, player.view.result.undo]).toEqual([
      expect.stringContaining("Restored"),
      undefined,
    ]);
    await player.menu("history");
    await player.send({ type: "back" });
    for (const { view } of [player, await sitDown({ storage: player.storage })])
      expect([view.result.undo.label, view.more]).toEqual([
        `Undo: ${categoryLabel(CATEGORIES.at(-1))}`,
        undefined,
      ]);
    await player.menu("new");
    await player.roll();
    await player.send({
      type: "follow-link",
      start: { kind: "links", links: [{ seed: "walnut" }] },
    });
    expect(player.view.result.undo.label).toBe("Undo: go back");
  });

  test("shows the marks that Share sends, and the last scoring can still be undone with its rank", async () => {
    const player = await sitDown({ seed: "walnut" });
    await player.play(CATEGORIES);
    const grades = gradesOn(player);
    expect(commandForKey(player.view, "Space")).toBeUndefined();
    await player.send(player.view.result.undo.command);
    expect(player.view).toMatchObject({ question: undefined, practice: undefined, canScore: true });

    await player.score(CATEGORIES.at(-1));
    expect((await player.share())[2]).toBe(grades.map((grade) => GRADES[grade].mark).join(""));
    expect(grades).toHaveLength(CATEGORIES.length);
  });

  test("has a headline only when one is earned", async () => {
    const player = await sitDown({ seed: "walnut" });
    const headlines = [];
    const play = async (seed, how) => {
      await player.send({ type: "play-seed", text: seed });
      await how();
      headlines.push(player.view.result.headline);
    };
    await play("walnut", () => player.playWell());
    await play("pecan", () => player.playWell(worst));
    await play("hazel", async () => {
      await player.roll();
      await player.hint();
      await player.playWell();
    });
    expect(headlines).toEqual(["Not one mistake!", undefined, undefined]);
    await play("almond", () => player.playWell(worst));
    const { best } = player.view.result;
    expect(best).toBe(`Your best is ${(await player.listed("Top ten"))[0].cells.at(-1)}.`);
  });

  test("does not call a game flawless whose holds went unseen", async () => {
    const player = await sitDown({ ownDice: true });
    while (!player.view.result) {
      await player.send({ type: "roll", faces: [2, 3, 4, 5, 6] });
      await player.choose(coach.rank({ ...player.position(), rollsLeft: 0 })[0]);
    }
    expect([gradesOn(player), player.view.result.headline]).toEqual([
      CATEGORIES.map(() => "best"),
      undefined,
    ]);
  });

  test("tells of a new best before all else, and of a new level when the Playbook shows one", async () => {
    const player = await sitDown({ seed: "walnut", storage: await withLowScore() });
    await player.playWell();
    expect(player.view.result.headline).toBe("A new best!");

    const levels = [];
    for (const seed of "abcdefghi") {
      await player.send({ type: "play-seed", text: seed });
      await player.playWell();
      const { headline, isBest } = player.view.result;
      await player.menu("playbook");
      const [level] = /Beginner|Casual|Strong/.exec(JSON.stringify(player.view.page));
      levels.push([level, headline === `A new level: ${level}!`, isBest]);
    }
    expect(levels.map(([, told]) => told)).toEqual(
      levels.map(
        ([level, , isBest], at) => !isBest && level !== (levels[at - 1]?.[0] ?? "Beginner"),
      ),
    );
    expect(levels.some(([, told]) => told)).toBe(true);
  });

  test("tells of a longer streak", async () => {
    const clock = clockAt(2026, 11, 25, 12);
    const player = await sitDown({ host: { now: clock.now }, seed: "walnut" });
    await player.playWell();
    const headlines = [];
    for (let days = 0; days < 2; days++, clock.pass(24)) {
      await player.menu("daily");
      await player.play(CATEGORIES);
      headlines.push(player.view.result.headline);
    }
    expect(headlines).toEqual([undefined, "A longer streak!"]);
  });
});

test("Review's whole points add up, from each decision to the score", async () => {
  for (const seed of ["walnut", "hazel", "pecan"]) {
    const player = await sitDown({ seed });
    await player.playAs(newcomer);
    const exact = await reviewOf(player);
    await player.menu("review");
    const { page, card } = player.view;
    const [score, par, luck, lost] = figuresOf(page).map(({ value, operator }) =>
      operator === "−" ? -value : +value,
    );
    expect([score, par + luck + lost, -lost]).toEqual([
      card.total,
      card.total,
      Math.round(exact.lost),
    ]);

    const costOf = ({ cells }) => Number(cells.at(-1).text) || 0;
    const sum = (rows) => rows.reduce((total, row) => total + costOf(row), 0);
    expect([sum(roundsOn(page)), roundsOn(page).map(costOf)]).toEqual([
      -lost,
      roundsOn(page).map(({ details }) => sum(details)),
    ]);
    const gaps = decisionsOn(page).map((row, at) =>
      Math.abs(costOf(row) - exact.decisions[at].lost),
    );
    expect(Math.max(...gaps)).toBeLessThan(1);
    expect(
      blockOf(page, "Costliest mistakes").rows.map(
        ({ action }) => exact.decisions[action.command.step].lost,
      ),
    ).toEqual(
      exact.decisions
        .map((each) => each.lost)
        .sort((a, b) => b - a)
        .slice(0, 3),
    );
    expect(textOf(page)).not.toMatch(/"[^":,]*\d\.\d[^":,]*"/);
  }
});
