import type { Command } from "./command.js";
import { deleteGame } from "./history/delete.js";
import { askForFile, load, saveAs } from "./keeping/files.js";
import { dailyGame, newGame, playSeed, resume } from "./play/deal.js";
import { applyHint, hint } from "./play/hint.js";
import { hold, roll, score } from "./play/moves.js";
import { undo } from "./play/undo.js";
import { show } from "./review/open.js";
import type { State } from "./state.js";
import { refuse, silent, tell, type Context, type Result } from "./step.js";

/** Applies a command. */
export function run(command: Command, state: State, context: Context): Result | Promise<Result> {
  switch (command.type) {
    case "roll":
      return roll(state);
    case "toggle":
      return hold(state, (position, held) => (position === command.position) !== held);
    case "hold":
      return hold(state, (position) => command.positions.includes(position));
    case "score":
      return score(state, command.category);
    case "undo":
      return undo(state, context);
    case "hint":
      return hint(state, context);
    case "apply-hint":
      return applyHint(state);
    case "new":
      return newGame(state, context);
    case "daily":
      return dailyGame(state, context);
    case "play-seed":
      return playSeed(state, context, command.text);
    case "resume":
      return resume(state, context, command.game);
    case "delete":
      return deleteGame(state, context, command.game);
    case "ask-file":
      return askForFile(state, context);
    case "load":
      return load(state, context, command.file);
    case "save":
      return saveAs(state, context, command.game);
    case "saved":
      return tell(state, `Saved ${command.name}.`);
    case "downloaded":
      return tell(state, `Handed ${command.name} to your browser to download.`);
    case "tell":
      return (command.refused ? refuse : tell)(state, command.text);
    case "show":
      return show(state, context, command.pages);
    case "open":
      return show(state, context, [...state.pages, command.page]);
    case "back":
      return show(state, context, state.pages.slice(0, -1));
    case "close":
      return show(state, context, []);
    case "quit":
      return silent({ ...state, pages: [], closed: true });
  }
}
