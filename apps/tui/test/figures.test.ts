// These figures follow from the rules. After changing those, renew them from what the tests print.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { PLAYBOOK } from "@poker-dice/coach";
import { expect, test } from "vitest";
import { call } from "./call.js";
import { TYPED_GAME } from "./rules.js";
import { run, tempFolder } from "./terminal.js";

test.each(["1 1 6 6 6", "11666", "6,1,6,1,6"])("hint %s --json", async (dice) => {
  const { options } = JSON.parse((await call(["hint", ...dice.split(" "), "--json"])).stdout);
  expect(options).toHaveLength(24);
  expect(options[0]).toEqual({ hold: [6, 6, 6], expected: 287.83 });
  expect(options).toContainEqual({ category: "full-house", expected: 281.37 });
});

test("hint prints a table", async () => {
  expect((await call(["hint", "66661", "--rolls-left", "0"])).stdout).toMatch(
    /^Score Sixes\n[^]*\nFour of a Kind +285.91 +8.86\n/,
  );
});

test("review --json adds up", () => {
  const { score, par, luck, lost, decisions, ...rest } = JSON.parse(
    run(["review", "-", "--json"], { input: TYPED_GAME }).stdout,
  );
  expect([score, par, decisions.length, rest]).toEqual([75, 280.68, 26, {}]);
  expect(par + luck - lost).toBeCloseTo(score, 9);
  expect(decisions[0]).toEqual({
    round: 1,
    roll: 1,
    dice: [1, 1, 6, 6, 6],
    played: { hold: [6, 6, 6] },
    best: { hold: [6, 6, 6] },
    lost: 0,
    grade: "best",
    rule: null,
  });
  const broken = decisions.find(({ rule }) => rule);
  expect(broken.reason).toContain(PLAYBOOK.find(({ id }) => id === broken.rule).title);
  for (const { grade, reason } of decisions) expect(reason === undefined).toBe(grade === "best");
});

test("review prints a page", async () => {
  const home = tempFolder();
  writeFileSync(join(home, "game.dice"), TYPED_GAME);
  expect((await call(["review", "game.dice"], { home })).stdout).toMatch(
    /Score 75 = perfect play\D*281[^]*█[^]*Costliest mistakes[^]*Round by round[^]*Roll 2/,
  );
});
