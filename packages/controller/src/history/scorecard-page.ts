import { replayRecord } from "@poker-dice/core";
import { whyNotShare, whyPractice, type Game } from "../base/game.js";
import { today } from "../base/seeds.js";
import { count, nameOf, printable, roundLabel, sentences, titleOf } from "../base/words.js";
import { button } from "../model/actions.js";
import type { Action } from "../model/command.js";
import type { Context } from "../model/context.js";
import { text, type Page } from "../model/page.js";
import { cardsBlock } from "../review/cards.js";
import { readDailies, streakOf } from "./streak.js";

export function scorecardPage({ slot, record }: Game): Page {
  const game = replayRecord(record);
  const resume: Action[] = game.gameOver()
    ? []
    : [{ label: "Resume", command: { type: "resume", game: slot } }];
  return {
    title: "Scorecard",
    blocks: [text(describe({ slot, record })), cardsBlock([{ name: "Points", game }])],
    actions: [
      ...resume,
      { label: "Review", command: { type: "open", page: { kind: "review", game: slot } } },
      ...(whyNotShare(record) ? [] : [button("share")]),
      { label: "Save As…", command: { type: "save", game: slot } },
      { label: "Delete…", command: { type: "open", page: { kind: "delete", game: slot } } },
    ],
  };
}

export async function deletePage(game: Game, context: Context): Promise<Page> {
  const streakWithout = async (slot?: string): Promise<number> =>
    streakOf((await readDailies(context, slot)).counted, today(context.host));
  const [streak, left] = [await streakWithout(), await streakWithout(game.slot)];
  const warning = sentences(
    "This cannot be undone, and the seed still counts as played.",
    left < streak &&
      `It would end your streak of ${count(streak, "day")}${left > 0 ? `, leaving one of ${left}` : ""}.`,
  );
  return {
    title: "Delete this game?",
    blocks: [text(describe(game)), text(warning)],
    actions: [
      { label: "Keep it", command: { type: "back" } },
      { label: "Delete", command: { type: "delete", game: game.slot } },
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
      `${titleOf(record.seed)}${record.date && record.date !== nameOf(record.seed).label ? `, played ${record.date}` : ""}.`,
      practice && `Practice: ${practice}.`,
    ),
  );
}
