import type { Game } from "../base/game.js";
import { count } from "../base/words.js";
import type { Action } from "../model/command.js";
import { text, type Page } from "../model/page.js";

export function unsavedPage(games: readonly Game[]): Page | undefined {
  if (games.length === 0) return undefined;
  const saves = games.map(({ slot }, index): Action => ({
    label: games.length > 1 ? `Save game ${index + 1} As…` : "Save As…",
    command: { type: "save", game: slot },
  }));
  return {
    title: "Quit without saving?",
    blocks: [
      text(
        `Moves in ${count(games.length, "game")} could not be stored, and quitting now would lose them. Save As keeps a copy somewhere else, which Open reads. If you mend the cause, they are stored by themselves.`,
      ),
    ],
    actions: [
      ...saves,
      { label: "Keep playing", command: { type: "back" } },
      { label: "Quit anyway", command: { type: "quit", sure: true } },
    ],
  };
}
