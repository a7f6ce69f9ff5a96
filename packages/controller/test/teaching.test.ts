import { CATEGORIES } from "@poker-dice/core";
import { describe, expect, test } from "vitest";
import { commandForKey } from "../src/index.js";
import { blockOf, coach, sitDown, textOf, decisionsOn } from "./player.js";

describe("game over", () => {
  test("offers the costliest mistake to try again", async () => {
    const player = await sitDown({ seed: "walnut" });
    await player.play();
    await player.menu("review");
    const [round, { dice }] = blockOf(player.view.page, "Costliest mistakes").rows[0].cells;
    await player.act("Retry worst move");
    expect(player.view).toMatchObject({
      activity: "puzzle",
      round: expect.stringContaining(`Round ${round} `),
    });
    expect(player.position().dice).toEqual(dice);
    await player.press("answer");
    await player.press("next");
    expect(player.view).toMatchObject({
      activity: "play",
      round: "Game over",
      page: { title: "Review" },
    });
  });

  test.each([
    ["never loads", () => new Promise(() => {})],
    ["cannot load", () => Promise.reject(new Error("offline"))],
  ])("does without a coach that %s", async (_, loadSolution) => {
    const player = await sitDown({ host: { loadSolution } });
    for (const category of CATEGORIES)
      for (const command of [{ type: "roll" }, { type: "score", category }])
        await player.controller.send(command);
    expect(player.view).toMatchObject({
      refused: false,
      result: { score: player.view.card.total },
    });
  });
});

describe("a replay", () => {
  test("shows a decision as it stood, steps through the game, and leaves it as it was", async () => {
    const player = await sitDown({ seed: "vereko" });
    await player.play(["ones", "twos"]);
    await player.roll();
    await player.toggle(1);
    const mine = player.state();
    await player.menu("review");
    await player.send(decisionsOn(player.view.page)[1].action.command);
    expect(player.view).toMatchObject({
      strip: { title: "Replay: decision 2 of 2" },
      page: undefined,
      hand: "4, 4, 2, 5, 2. 2 rolls left.",
    });
    expect(player.position().used).toEqual(["ones"]);

    await player.send(commandForKey(player.view, "Left"));
    expect(player.view.coaching).toMatchObject({
      grade: "blunder",
      title: expect.stringContaining("with 4\u00a04\u00a04\u00a06\u00a04 you took a zero in Ones"),
    });
    expect([player.view.round, ...player.view.buttons.map(({ id }) => id)]).toEqual([
      "Round 1, roll 1",
      "previous",
      "try",
      "next",
    ]);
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

  test("of an older game has Save As and Share act on that game, and a drill has them refuse", async () => {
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

describe("ending a game's rank", () => {
  test("a hint asks first, and only yes gives it", async () => {
    const player = await sitDown();
    await player.roll();
    for (const key of ["h", "Esc", "h", "n", "h", "h", "n"]) {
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
      coaching: { consequence: "This game is now practice." },
    });
    await player.roll();
    await player.menu("hint");
    expect(player.view).toMatchObject({
      question: undefined,
      coaching: { consequence: undefined },
    });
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
        await player.press("no"),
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
