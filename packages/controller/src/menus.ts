import { canReview, history, openPage, review } from "./commands/browse.js";
import { canHint, hint } from "./commands/hint.js";
import { canUndo, undo } from "./commands/play.js";
import { dailyGame, newGame, saveAs } from "./commands/switch.js";
import { keysPage, rulesPage, seedPage } from "./pages/help.js";
import type { Session, Step } from "./session.js";

export const MENU_NAMES = ["File", "Game", "Help"] as const;

export interface MenuCommand {
  readonly menu: (typeof MENU_NAMES)[number];
  readonly label: string;
  /** As the menu shows it: "U", "Ctrl+N". */
  readonly key?: string;
  /** A key that only a terminal can have. */
  readonly terminalKey?: string;
  /** Greys the item out. Its key still runs it, so `run` must say why it cannot work. */
  readonly enabled?: (session: Session) => boolean;
  readonly run: Step;
}

/** Every menu command, in order. One entry here appears in both front ends, with its key. */
export const MENU_COMMANDS = {
  new: { menu: "File", label: "New Game", terminalKey: "Ctrl+N", run: newGame },
  daily: { menu: "File", label: "Daily Game", run: dailyGame },
  "ask-seed": {
    menu: "File",
    label: "Play a Seed…",
    run: (session) => openPage(session, seedPage),
  },
  open: {
    menu: "File",
    label: "Open…",
    terminalKey: "Ctrl+O",
    run: ({ host }) => host.askToOpen(),
  },
  save: { menu: "File", label: "Save As…", terminalKey: "Ctrl+S", run: saveAs },
  quit: { menu: "File", label: "Quit", terminalKey: "Q", run: quit },
  undo: { menu: "Game", label: "Undo", key: "U", enabled: canUndo, run: undo },
  hint: { menu: "Game", label: "Hint", key: "H", enabled: canHint, run: hint },
  review: { menu: "Game", label: "Review", enabled: canReview, run: review },
  history: { menu: "Game", label: "History", run: history },
  rules: { menu: "Help", label: "Rules", run: (session) => openPage(session, rulesPage) },
  keys: { menu: "Help", label: "Keys", key: "?", run: showKeys },
} satisfies Record<string, MenuCommand>;

export type MenuId = keyof typeof MENU_COMMANDS;

/** The menu commands, each with the key that it has in this front end. */
export function listMenuCommands(terminal: boolean): (MenuCommand & { readonly id: MenuId })[] {
  return Object.entries<MenuCommand>(MENU_COMMANDS).map(([id, command]) => ({
    ...command,
    id: id as MenuId,
    key: command.key ?? (terminal ? command.terminalKey : undefined),
  }));
}

function quit(session: Session): void {
  session.closed = true;
}

function showKeys(session: Session): void {
  openPage(session, ({ host }) => keysPage(listMenuCommands(host.terminal)));
}
