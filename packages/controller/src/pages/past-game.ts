import { replayRecord } from "@poker-dice/core";
import { whyPractice, type Game } from "../game.js";
import { count, printable, roundLabel, sentences } from "../words.js";
import { cardsBlock } from "./cards.js";
import { text, type Action, type Page } from "./page.js";

export function pastGamePage({ id, record }: Game): Page {
  const game = replayRecord(record);
  const resume: Action[] = game.gameOver()
    ? []
    : [{ label: "Resume", command: { type: "resume", id } }];
  return {
    title: "Scorecard",
    blocks: [text(describe({ id, record })), cardsBlock([{ name: "Points", game }])],
    actions: [
      ...resume,
      { label: "Review", command: { type: "review", id } },
      { label: "Save As…", command: { type: "save", id } },
      { label: "Delete…", command: { type: "ask-delete", id } },
    ],
  };
}

export function deletePage(game: Game): Page {
  return {
    title: "Delete this game?",
    blocks: [
      text(describe(game)),
      text("This cannot be undone, and the seed still counts as played."),
    ],
    actions: [
      { label: "Keep it", command: { type: "back" } },
      { label: "Delete", command: { type: "delete", id: game.id } },
    ],
  };
}

function describe({ record }: Game): string {
  const game = replayRecord(record);
  const practice = whyPractice(record);
  return printable(
    sentences(
      game.gameOver()
        ? `${count(game.getScore(), "point")}.`
        : `${roundLabel(game)}, ${count(game.getScore(), "point")} so far.`,
      `Seed ${record.seed}${record.date ? `, played ${record.date}` : ""}.`,
      practice && `Practice: ${practice}.`,
    ),
  );
}
