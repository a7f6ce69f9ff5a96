import { CATEGORIES } from "@poker-dice/core";
import { describe, expect, test } from "vitest";
import { commandForKey } from "../src/index.js";
import { blockOf, coach, sitDown, textOf } from "./player.js";

describe("game over", () => {
  test("tells the story, and offers the costliest mistake to try again", async () => {
    const player = await sitDown({ seed: "walnut" });
    await player.play();
    expect(player.view.result).toMatchObject({
      isBest: false,
      story: [expect.stringMatching(/^Luck (gave|cost) you \d+, and your choices (cost )?\d+\.$/)],
    });
    await player.menu("review");
    const [round, , { dice }] = blockOf(player.view.page, "Costliest decisions").rows[0].cells;
    await player.act("Retry worst move");
    expect(player.view).toMatchObject({
      activity: "puzzle",
      round: expect.stringContaining(`Round ${round} `),
    });
    expect(player.position().dice).toEqual(dice);
  });

  test.each([
    ["never loads", () => new Promise(() => {})],
    ["cannot load", () => Promise.reject(new Error("offline"))],
  ])("does without a coach that %s", async (_, loadSolution) => {
    const player = await sitDown({ host: { loadSolution } });
    for (const category of CATEGORIES)
      for (const command of [{ type: "roll" }, { type: "score", category }])
        await player.controller.send(command);
    expect(player.view).toMatchObject({ refused: false, result: { story: [] } });
  });
});

describe("a replay", () => {
  test("shows a decision as it stood, steps through the game, and leaves it as it was", async () => {
    const player = await sitDown({ seed: "walnut" });
    await player.play(["ones", "twos"]);
    await player.roll();
    await player.toggle(1);
    const mine = player.state();
    await player.menu("review");
    await player.send(blockOf(player.view.page, "Every decision").rows[1].action.command);
    expect(player.view).toMatchObject({
      strip: { title: "Replay: decision 2 of 2" },
      page: undefined,
      hand: "4, 4, 2, 1, 3. 2 rolls left.",
    });
    expect(player.position().used).toEqual(["ones"]);

    await player.send(commandForKey(player.view, "Left"));
    expect(player.view.coaching).toMatchObject({
      grade: "blunder",
      title: expect.stringContaining("beats Ones"),
    });
    for (const command of [
      { type: "roll" },
      { type: "undo" },
      { type: "hint", sure: true },
      { type: "previous" },
    ])
      expect((await player.send(command), player.view.refused)).toBe(true);

    await player.press("try");
    await player.choose(coach.rank(player.position())[0]);
    expect(player.view.coaching.title).toContain("Solved");
    await player.press("next");
    expect(player.view.strip.title).toBe("Replay: decision 2 of 2");
    await player.send(commandForKey(player.view, "Esc"));
    expect([player.state(), player.view.page.title, player.storage.keys("puzzles")]).toEqual([
      mine,
      "Review so far",
      [],
    ]);
  });

  test("of an older game has Save As and Share act on that game, and a sitting has them refuse", async () => {
    const player = await sitDown({ seed: "walnut" });
    await player.play();
    const older = player.view.gameId;
    await player.menu("new");
    await player.play();
    await player.send({ type: "replay", game: older, step: 0 });
    expect(await player.save()).toContain("seed: walnut");
    await player.menu("share");
    expect(textOf(player.view.page)).toContain("Seed walnut");
    await player.menu("train");
    for (const id of ["save", "share", "review"])
      expect((await player.menu(id), player.view.status)).toBe("Go back to your game for that.");
  });
});

describe("the Tutor", () => {
  test("grades each decision once it is made, and the game still ranks", async () => {
    const player = await sitDown({ seed: "walnut" });
    await player.menu("tutor");
    await player.roll();
    expect(player.view.coaching).toBeUndefined();
    await player.roll();
    expect(player.view.coaching).toMatchObject({
      grade: "blunder",
      title: expect.stringMatching(/lost: .* beats Roll all$/),
    });
    expect(player.view.announcement).toContain("beats Roll all");
    expect(player.view.dice.map(({ advice }) => advice).filter(Boolean)).toEqual([]);
    await player.choose(coach.rank(player.position())[0]);
    expect(player.view.coaching.grade).toBe("best");
    await player.playWell();
    expect(await player.listed("Top ten")).toHaveLength(1);
  });
});

describe("ending a game's rank", () => {
  test("a hint asks first, and anything but yes is a no", async () => {
    const player = await sitDown();
    await player.roll();
    for (const key of ["h", "Esc", "h", "n", "h", "h", "1"]) {
      await player.send(commandForKey(player.view, key));
      expect(player.view).toMatchObject({
        practice: undefined,
        coaching: undefined,
        question: key === "h" ? {} : undefined,
      });
    }
    expect(commandForKey(player.view, "y")).toBeUndefined();
    for (const key of "hy") await player.send(commandForKey(player.view, key));
    expect(player.view).toMatchObject({
      practice: "Practice: hint used",
      coaching: { note: "This game is now practice." },
    });
    await player.roll();
    await player.menu("hint");
    expect(player.view).toMatchObject({ question: undefined, coaching: { note: undefined } });
  });

  const reviewOther = async (player) => {
    await player.menu("review");
    await player.send((await player.listed("Top ten"))[0].action.command);
    await player.send(player.view.page.actions.find(({ label }) => label === "Review").command);
    return player;
  };
  test.each([
    [
      "Review and a reload",
      async (player) => (await player.menu("review"), sitDown({ storage: player.storage })),
    ],
    ["Review and another game's review", reviewOther],
    [
      "Review in another window",
      async (player) => (
        await (await sitDown({ storage: player.storage })).menu("review"),
        await player.controller.refresh(),
        player
      ),
    ],
    [
      "the Tutor",
      async (player) => (
        await player.menu("undo"),
        await player.menu("tutor"),
        await player.score("ones"),
        player
      ),
    ],
  ])(
    "Undo of a scoring corrected by %s asks, and then makes the game practice",
    async (_, correct) => {
      const first = await sitDown();
      await first.play();
      await first.send({ type: "play-seed", text: "walnut" });
      await first.play(["ones"]);
      const player = await correct(first);
      await player.menu("undo");
      expect(player.view).toMatchObject({
        question: {},
        practice: undefined,
        round: expect.stringContaining("Round 2 "),
      });
      await player.press("yes");
      expect(player.view).toMatchObject({
        practice: "Practice: hint used",
        round: expect.stringContaining("Round 1 "),
      });
    },
  );

  test("Undo after a review that corrected nothing, or only a near tie, keeps the rank", async () => {
    let ties = 0;
    for (let seed = 0; ties === 0; seed++) {
      const player = await sitDown({ seed: `tie ${seed}` });
      while (!player.view.result && ties === 0) {
        if (!player.view.hand) await player.roll();
        const [best, ...rest] = coach.rank(player.position());
        const tie = rest.find(
          ({ category, expected }) =>
            category && best.expected - expected > 0.001 && best.expected - expected < 0.05,
        );
        await player.choose(tie ?? best);
        if (!tie) continue;
        ties++;
        await player.menu("review");
        await player.menu("undo");
        expect(player.view).toMatchObject({
          question: undefined,
          practice: undefined,
          status: expect.stringContaining("Took back"),
        });
      }
    }
  }, 60_000);
});

describe("Playbook", () => {
  const WEAKNESSES = {
    "scoring too soon": ([best, ...rest]) => best.hold && rest.find(({ category }) => category),
    "rolling on instead of scoring": ([best, ...rest]) =>
      best.category && rest.findLast(({ hold }) => hold),
    "holding the wrong dice": ([best, ...rest]) => best.hold && rest.find(({ hold }) => hold),
    "choosing the wrong category": ([best, ...rest]) =>
      best.category && rest.find(({ category }) => category),
  };

  test.each(Object.keys(WEAKNESSES))(
    "names a bot's planted weakness, %s, and trains just that",
    async (weakness) => {
      const player = await sitDown();
      let decisions = 0;
      for (const text of "abc") {
        await player.send({ type: "play-seed", text });
        // Now and then it slips in some other way too.
        await player.playWell(
          (options) =>
            WEAKNESSES[weakness](options) ||
            options[
              ++decisions % 12 === 0 && options[0].expected - options[1]?.expected < 1 ? 1 : 0
            ],
        );
      }
      await player.menu("playbook");
      expect(textOf(player.view.page)).toContain(`Your biggest leak is ${weakness}:`);
      await player.send(player.view.page.actions[0].command);
      expect(WEAKNESSES[weakness](coach.rank(player.position()))).toBeTruthy();
    },
  );

  test("counts only ranked games, and draws no chart of too few", async () => {
    const player = await sitDown();
    const look = async (id) => (await player.menu(id), player.view.page);
    expect(textOf(await look("playbook"))).toContain("No ranked games yet");
    await player.play();
    const strength = (await look("playbook")).blocks[0].figures[0].value;
    expect(textOf(player.view.page)).toContain("only 1 ranked game");
    expect(textOf(player.view.page) + textOf(await look("history"))).not.toContain('"chart"');

    await player.menu("new");
    await player.roll();
    await player.hint();
    await player.playWell();
    expect((await look("playbook")).blocks[0].figures[0].value).toBe(strength);

    for (let games = 0; games < 2; games++) await player.menu("new").then(() => player.playWell());
    const { points, reference } = blockOf(await look("history"), "Strength, game by game");
    expect(points[2].value).toBeCloseTo((points[0].value + 2 * reference.value) / 3, 6);
  });
});
