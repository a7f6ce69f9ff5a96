import { beforeEach, vi } from "vitest";
import { resetWorld } from "./player.js";

beforeEach(resetWorld);

// Every window reads the coach's values anew, and the tests open thousands. The same bytes give the
// same coach.
vi.mock("@poker-dice/coach", async (original) => {
  const real = await original();
  const made = new WeakMap();
  function Coach(bytes) {
    if (!made.has(bytes)) made.set(bytes, new real.Coach(bytes));
    return made.get(bytes);
  }
  return { ...real, Coach };
});

// A test stands in a fork of the game, under other rules, by stubbing this global.
vi.mock("@poker-dice/core", async (original) => {
  const core = await original();
  return { ...core, ruleset: () => globalThis.forkRuleset ?? core.ruleset() };
});
