import type { Action } from "../command.js";
import type { Game } from "../game.js";
import { text, type Page } from "../page.js";
import { count } from "../words.js";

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
