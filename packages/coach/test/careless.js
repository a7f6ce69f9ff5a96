// @ts-check
// Seeded positions from play that goes everywhere: late rounds, and a bonus that is won or lost.
import { findOption } from "../dist/decision.js";
import { newcomer } from "../dist/teaching.js";
import { coach } from "./course.js";

/**
 * Each decision of a bot that in turn plays as the newcomer, nearly well, and anyhow. In every other
 * game it mostly plays the best move, so that it earns the bonus too.
 * @param {number} games
 */
export function carelessPlay(games) {
  /** @type {{ position: import("../dist/index.js").Position, best: import("../dist/index.js").Option, played: import("../dist/index.js").Option, lost: number }[]} */
  const decisions = [];
  let [random, game] = [1, 0];
  /** @param {number} limit */
  const below = (limit) => (random = (random * 48271) % 2147483647) % limit;
  coach.measure(
    (position) => {
      const options = coach.rank(position);
      if (position.used.length === 0 && position.rollsLeft === 2) game++;
      const ways = [
        findOption(options, newcomer(position)),
        options[below(Math.min(options.length, 4))],
        options[below(options.length)],
      ];
      const [best] = options;
      const played = ways[below(game % 2 ? ways.length : 8 * ways.length)] ?? best;
      if (!best || !played) throw new Error("A position has no option.");
      decisions.push({ position, best, played, lost: best.expected - played.expected });
      return played;
    },
    { games },
  );
  return decisions;
}
