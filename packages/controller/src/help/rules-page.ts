import { categoryLabel, PokerDice, type Category } from "@poker-dice/core";
import { COMBINATIONS, fixedPoints } from "../base/categories.js";
import { LEVELS } from "../coaching/strength.js";
import { COLUMNS } from "../model/card.js";
import { text, type Page } from "../model/page.js";

export function rulesPage(): Page {
  const { NUM_DICE, NUM_ROUNDS, MAX_ROLLS, BONUS, BONUS_THRESHOLD } = PokerDice;
  const takes: Partial<Record<Category, readonly string[]>> = COMBINATIONS;
  const rows = [
    ["Ones to Sixes", "The Singles: any dice that show that face", "their sum"],
    ...COLUMNS[1]!.categories.map((category) => [
      categoryLabel(category),
      takes[category]![0]!,
      `${fixedPoints(category) ?? "their sum"}`,
    ]),
    ["Bonus", `Singles that total ${BONUS_THRESHOLD} or more`, `${BONUS}`],
  ];
  return {
    title: "Rules",
    blocks: [
      text(
        `A game is ${NUM_ROUNDS} rounds. In each, roll ${NUM_DICE} dice up to ${MAX_ROLLS} times. Between rolls, choose a die to hold it, and again to release it. To score, choose a category. Each category is used once, and a hand that does not fit it scores zero.`,
      ),
      {
        kind: "grid",
        title: "Scoring",
        columns: [{ label: "Category" }, { label: "Takes" }, { label: "Points", numeric: true }],
        rows: rows.map((cells) => ({ cells })),
      },
      text("Undo takes back a scoring until your next roll. A roll cannot be undone.", "Undo"),
      text(
        "Every game has a seed, a text that decides its dice. A game ranks in History unless you used a hint, had played its seed before, or typed the dice in yourself. Then it is practice.",
        "Ranked or practice",
      ),
      text(
        `The Daily Game deals everyone the same dice. After any game, the coach splits your score into par (what perfect play averages), luck, and points lost by choices. The points that you lose a game give your level: ${LEVELS.map(([name, limit]) => (limit < Infinity ? `${name} under ${limit}` : `else ${name}`)).join(", ")}.`,
        "The daily game and the coach",
      ),
      text(
        "File > Own Dice keeps the score of a game with real dice, and coaches it. Enter each roll, or only the hand that you end with. Undo takes back a roll there too.",
        "Own dice",
      ),
    ],
  };
}
