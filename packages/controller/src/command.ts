import type { Category } from "@poker-dice/core";
import { askToDelete, deleteGame, history, pastGame, review } from "./commands/browse.js";
import { applyHint } from "./commands/hint.js";
import { hold, roll, score } from "./commands/play.js";
import { load, playSeed, resume, saveAs } from "./commands/switch.js";
import type { IncomingFile } from "./host.js";
import { MENU_COMMANDS, type MenuId } from "./menus.js";
import type { HistoryPlace } from "./pages/history.js";
import type { Session } from "./session.js";

/** All that a front end can ask for. */
export type Command =
  | { readonly type: "menu"; readonly id: MenuId }
  | { readonly type: "roll" | "apply-hint" }
  /** Positions count from 0. */
  | { readonly type: "toggle"; readonly position: number }
  | { readonly type: "hold"; readonly positions: readonly number[] }
  | { readonly type: "score"; readonly category: Category }
  | { readonly type: "play-seed"; readonly text: string }
  | { readonly type: "load"; readonly file: IncomingFile }
  | { readonly type: "saved"; readonly name: string }
  /** Puts a front end's own message on the status line. */
  | { readonly type: "tell"; readonly text: string; readonly refused?: boolean }
  /** Goes back one page, or straight to the table. */
  | { readonly type: "back" | "close" }
  | { readonly type: "history"; readonly place: HistoryPlace }
  | {
      readonly type: "past-game" | "resume" | "review" | "save" | "ask-delete" | "delete";
      readonly id: string;
    };

export async function run(session: Session, command: Command): Promise<void> {
  switch (command.type) {
    case "menu":
      session.pages = [];
      return MENU_COMMANDS[command.id].run(session);
    case "roll":
      return roll(session);
    case "apply-hint":
      return applyHint(session);
    case "toggle":
      return hold(session, (position, held) => (position === command.position) !== held);
    case "hold":
      return hold(session, (position) => command.positions.includes(position));
    case "score":
      return score(session, command.category);
    case "play-seed":
      return playSeed(session, command.text);
    case "load":
      session.pages = [];
      return load(session, command.file);
    case "saved":
      session.news = { text: `Saved ${command.name}.` };
      return;
    case "tell":
      session.news = { text: command.text, refused: command.refused };
      return;
    case "back":
      session.pages.pop();
      return;
    case "close":
      session.pages = [];
      return;
    case "history":
      return history(session, command.place);
    case "past-game":
      return pastGame(session, command.id);
    case "resume":
      return resume(session, command.id);
    case "review":
      return review(session, command.id);
    case "save": {
      const game = await session.library.load(command.id);
      return game && saveAs(session, game);
    }
    case "ask-delete":
      return askToDelete(session, command.id);
    case "delete":
      return deleteGame(session, command.id);
  }
}
