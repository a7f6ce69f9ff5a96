import { categoryLabel, PokerDice, type Category } from "@poker-dice/core";
import { listActions } from "../actions.js";
import { text, type Page } from "../page.js";

export function rulesPage(): Page {
  const { NUM_DICE, NUM_ROUNDS, MAX_ROLLS, BONUS, BONUS_THRESHOLD } = PokerDice;
  const example = (category: Category, needs: string, dice: number[]): [string, string, string] => {
    const engine = new PokerDice();
    engine.setDice(dice);
    return [categoryLabel(category), needs, `${engine.previewScore(category)}`];
  };
  const rows = [
    ["Ones to Sixes", "Any dice that show that face", "their sum"],
    example("three-of-a-kind", "Three or more alike", [4, 4, 4, 1, 2]),
    example("four-of-a-kind", "Four or more alike", [4, 4, 4, 4, 2]),
    example("full-house", "Three alike and a pair, or five alike", [4, 4, 4, 2, 2]),
    example("small-straight", "Four in a row, such as 2 3 4 5", [2, 3, 4, 5, 5]),
    example("large-straight", "Five in a row", [1, 2, 3, 4, 5]),
    example("five-of-a-kind", "Five alike", [4, 4, 4, 4, 4]),
    [categoryLabel("chance"), "Any dice", "their sum"],
    ["Bonus", `Singles that total ${BONUS_THRESHOLD} or more`, `${BONUS}`],
  ];
  return {
    title: "Rules",
    blocks: [
      text(
        `A game is ${NUM_ROUNDS} rounds. In each, roll ${NUM_DICE} dice up to ${MAX_ROLLS} times, holding any you want to keep, then score them in one category. Each category is used once, and a hand that does not fit it scores zero.`,
      ),
      {
        kind: "table",
        title: "Scoring",
        columns: [{ label: "Category" }, { label: "Takes" }, { label: "Points", numeric: true }],
        rows: rows.map((cells) => ({ cells })),
      },
      text(
        "Every game has a seed, a text that decides its dice. A game ranks in History unless you used a hint, had played its seed before, or typed the dice in yourself. Then it is practice.",
        "Ranked or practice",
      ),
    ],
  };
}

export function keysPage(terminal: boolean): Page {
  const rows = [
    ["Space", "Roll, or press the button that has the focus"],
    [`1 to ${PokerDice.NUM_DICE}`, "Hold or release that die"],
    ["Arrows, then Enter", "Choose a category and score it"],
    ...listActions(terminal).flatMap(({ key, label, does }) => (key ? [[key, does ?? label]] : [])),
    ["F10 or Alt+F", "Open the File menu; arrows reach the others"],
    ["Esc", "Close a menu or page"],
  ];
  return {
    title: "Keys",
    blocks: [
      {
        kind: "table",
        title: "",
        columns: [{ label: "Key" }, { label: "Does" }],
        rows: rows.map((cells) => ({ cells })),
      },
    ],
  };
}

export function seedPage(): Page {
  return {
    title: "Play a Seed",
    blocks: [text("Any word or phrase will do. Everyone who plays it is dealt the same dice.")],
    field: { label: "Seed", submit: "Play", type: "play-seed" },
  };
}
