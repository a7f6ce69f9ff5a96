import { parseRecord, PokerDice } from "../src/index.js";
import { RULES, typed } from "./typed.js";

export { RULES };

/** Reads a text as a game under this build's rules. */
export const read = (input) => parseRecord(typeof input === "string" ? typed(input) : input);

// One game, as text and as the record that it reads to.
export const ROUNDS = `1. 1 1 [6 6 6] / 2 5 [6 6 6] / 6 1 6 6 6 = sixes
2. [1 2 3 4] 6 / 1 2 3 4 5 = large-straight
3. 2 [4 4] 5 6
`;
export const CLEAN = `Poker Dice 1\nseed: walnut\ndate: 2026-12-25\n${RULES}\n${ROUNDS}`;
export const SCORE = 24 + PokerDice.LARGE_STRAIGHT;
const roll = (faces, holds = "     ") => ({
  dice: [...faces].map(Number),
  held: [...holds].map((mark) => mark === "h"),
});
export const clean = {
  seed: "walnut",
  date: "2026-12-25",
  rounds: [
    { rolls: [roll("11666", "  hhh"), roll("25666", "  hhh"), roll("61666")], category: "sixes" },
    { rolls: [roll("12346", "hhhh "), roll("12345")], category: "large-straight" },
    { rolls: [roll("24456", " hh  ")] },
  ],
};
