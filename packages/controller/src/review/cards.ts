import { categoryLabel, type PokerDice } from "@poker-dice/core";
import { COLUMNS } from "../model/card.js";
import type { Grid, Pair } from "../model/page.js";

/** The scorecard's two columns, with each player's points beside the others'. */
export function cardsBlock(
  players: readonly { readonly name: string; readonly game: PokerDice }[],
): Pair {
  const row = (
    label: string,
    points: (game: PokerDice) => number | undefined,
    strong = false,
  ): Grid["rows"][number] => ({
    cells: [label, ...players.map(({ game }) => `${points(game) ?? "–"}`)],
    strong,
  });
  return {
    kind: "pair",
    blocks: COLUMNS.map(({ title, categories }, index) => ({
      kind: "grid",
      title: "",
      columns: [{ label: title }, ...players.map(({ name }) => ({ label: name, numeric: true }))],
      rows: [
        ...categories.map((category) =>
          row(categoryLabel(category), (game) => game.getCategoryScore(category)),
        ),
        index === 0
          ? row("Bonus", (game) => game.getBonusScore())
          : row("Total", (game) => game.getScore(), true),
      ],
    })),
  };
}
