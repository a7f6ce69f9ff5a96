import { categoryLabel, PokerDice, type Category } from "@poker-dice/core";
import { COMBINATIONS, fixedPoints } from "../base/categories.js";
import { MARKS_MEAN, sentences } from "../base/words.js";
import { LEVELS } from "../coaching/strength.js";
import { COLUMNS } from "../model/card.js";
import { text, type Page } from "../model/page.js";

export function rulesPage(): Page {
  const { NUM_DICE, NUM_ROUNDS, MAX_ROLLS, BONUS, BONUS_THRESHOLD } = PokerDice;
  const takes: Partial<Record<Category, readonly string[]>> = COMBINATIONS;
  const rows = [
    ["Ones to Sixes", "Any dice that show that face", "their sum"],
    ...COLUMNS[1]!.categories.map((category) => [
      categoryLabel(category),
      takes[category]![0]!,
      `${fixedPoints(category) ?? "their sum"}`,
    ]),
    ["Bonus", `${BONUS_THRESHOLD} or more in Ones to Sixes`, `${BONUS}`],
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
      text(
        "Three of each face in Ones to Sixes just make the bonus. Its row shows your pace against that, such as “4 to spare” or “6 to catch up”.",
        "The bonus",
      ),
      text("Undo takes back a scoring until your next roll. A roll cannot be undone.", "Undo"),
      text(
        sentences(
          "After a game, the coach tells your luck from the points that your choices cost.",
          `Those points give your level: ${LEVELS.map(([name, limit]) => (limit < Infinity ? `${name} under ${limit}` : `else ${name}`)).join(", ")}.`,
          MARKS_MEAN,
          "The Playbook has rules of thumb, and Train drills them.",
        ),
        "The coach",
      ),
      text(
        "Everyone has the same dice in the Daily Game. Finish it each day to keep a streak.",
        "The daily game",
      ),
      text(
        "A ranked game counts for your level and your top ten. A game is practice if you took a hint, had played it before, or entered the dice yourself.",
        "Ranked or practice",
      ),
      text(
        "File > Own Dice keeps the score of a game with real dice, and coaches it. Enter each roll, or only the hand that you end with. Undo takes back a roll there too.",
        "Own dice",
      ),
    ],
  };
}
