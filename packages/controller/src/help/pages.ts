import { categoryLabel, PokerDice, type Category } from "@poker-dice/core";
import { listActions } from "../actions.js";
import { text, type Page } from "../page.js";
import { COMBINATIONS, fixedPoints } from "../play/categories.js";
import { LEVELS } from "../progress/strength.js";
import { COLUMNS } from "../play/card.js";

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
        `A game is ${NUM_ROUNDS} rounds. In each, roll ${NUM_DICE} dice up to ${MAX_ROLLS} times. Between rolls, click a die or press its number to hold it, and again to release it. To score, click a category, or use the arrows and Enter. Each category is used once, and a hand that does not fit it scores zero.`,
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
        `The Daily Game deals everyone the same dice. After any game, the coach splits your score into par (what perfect play averages), luck, and points lost by choices. Those give your level: ${LEVELS.map(([name, limit]) => (limit < Infinity ? `${name} under ${limit}` : `else ${name}`)).join(", ")}.`,
        "The daily game and the coach",
      ),
      text(
        "To review a game played with real dice, type a line for each round in a text file, and choose File > Open. Put brackets around the dice you held, a slash between rolls, and the category after an equals sign:",
        "Typing a game",
      ),
      { kind: "quote", lines: ["11[666] / 25666 = sixes", "[1234]6 / 12345 = large straight"] },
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
    ["Esc", "Close a menu or page, or leave Train or a replay"],
  ];
  return {
    title: "Keys",
    blocks: [
      {
        kind: "grid",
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
