import { count } from "../base/words.js";
import type { Reviewed } from "../coaching/strength.js";
import { text, type Block } from "../model/page.js";

/** The chart is of this many of the last ranked games. */
export const CHARTED = 50;
/** With fewer there is no trend to draw. */
const FEW = 3;

export function costChart(games: readonly Reviewed[]): Block {
  if (games.length < FEW) return text(`A chart of your progress comes with ${FEW} ranked games.`);
  const values = games.map(({ review }) => Math.round(review.lost));
  const ticks = { 0: "oldest", [games.length - 1]: "latest" };
  return {
    kind: "chart",
    title: "What your choices cost: lower is better",
    summary: `Over ${count(games.length, "ranked game")}, that went from ${count(values[0]!, "point")} to ${values.at(-1)}.`,
    points: values.map((value, index) => ({ value, label: `${value}`, tick: ticks[index] })),
  };
}
