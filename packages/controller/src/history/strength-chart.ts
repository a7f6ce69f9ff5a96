import { count } from "../base/words.js";
import { strengthOf, type Reviewed } from "../coaching/strength.js";
import { text, type Block } from "../model/page.js";

/** The chart is of this many of the last ranked games. */
export const CHARTED = 50;
/** With fewer there is no trend to draw. */
const FEW = 3;

export function strengthChart(games: readonly Reviewed[]): Block {
  if (games.length < FEW) return text(`A chart of your strength comes with ${FEW} ranked games.`);
  const { par } = games[0]!.review;
  const values = games.map((_, index) => strengthOf(games.slice(0, index + 1)).strength);
  const ticks = { 0: "oldest", [games.length - 1]: "latest" };
  return {
    kind: "chart",
    title: "Strength, game by game",
    summary: `Over ${count(games.length, "ranked game")}, your strength went from ${values[0]!.toFixed(1)} to ${values.at(-1)!.toFixed(1)}.`,
    points: values.map((value, index) => ({ value, label: value.toFixed(1), tick: ticks[index] })),
    reference: { value: par, name: "par", label: `par ${par.toFixed(1)}` },
  };
}
