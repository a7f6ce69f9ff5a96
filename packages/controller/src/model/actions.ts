import type { Action, Button, Command, Contrast, PageRef } from "./command.js";

export const MENU_NAMES = ["File", "Game", "Options", "Help"] as const;

interface Entry extends Action {
  readonly menu?: (typeof MENU_NAMES)[number];
  /** A rule goes above it in its menu. */
  readonly separated?: boolean;
  readonly key?: string;
  /** A key that a browser keeps for itself. */
  readonly terminalKey?: string;
  /** What Help says of its key, where the label is not enough. */
  readonly does?: string;
}

const show = (page: PageRef): Command => ({ type: "show", pages: [page] });

/** Every menu item and keyed button, in order. An entry appears in both front ends and in Help. */
// prettier-ignore
const ACTIONS = {
  roll: { label: "Roll", key: "R", command: { type: "roll" } },
  apply: { label: "Apply hint", key: "A", does: "Apply the hint", command: { type: "apply-hint" } },
  figures: { label: "Figures", key: "F", does: "Show the figures behind the coach's reason", command: { type: "tell", text: "The coach has given no reason yet.", refused: true } },
  clue: { label: "Clue", key: "C", does: "In Train, show just the rule", command: { type: "clue" } },
  answer: { label: "Show answer", key: "S", does: "In Train, show the answer", command: { type: "answer" } },
  again: { label: "Try again", key: "T", does: "In Train or a replay, try the decision again", command: { type: "again" } },
  next: { label: "Next", key: "N", does: "In Train or a replay, go on", command: { type: "next" } },
  previous: { label: "Previous", key: "P", does: "In a replay, step back; Left and Right step too", command: { type: "previous" } },
  retry: { label: "Retry worst move", command: { type: "retry" } },
  "same-dice": { label: "Same dice", command: { type: "same-dice" } },
  back: { label: "Back to game", command: { type: "back" } },
  new: { menu: "File", label: "New Game", terminalKey: "Ctrl+N", command: { type: "new" } },
  daily: { menu: "File", label: "Daily Game", command: { type: "daily" } },
  "ask-seed": { menu: "File", label: "Play a Seed…", command: show({ kind: "seed" }) },
  "own-dice": { menu: "File", label: "Own Dice", command: { type: "own-dice" } },
  open: { menu: "File", separated: true, label: "Open…", terminalKey: "Ctrl+O", command: { type: "ask-file", to: "load" } },
  save: { menu: "File", label: "Save As…", terminalKey: "Ctrl+S", command: { type: "save" } },
  "back-up": { menu: "File", separated: true, label: "Back Up…", command: { type: "back-up" } },
  restore: { menu: "File", label: "Restore…", command: { type: "ask-file", to: "restore" } },
  quit: { menu: "File", separated: true, label: "Quit", terminalKey: "Q", command: { type: "quit" } },
  undo: { menu: "Game", label: "Undo", key: "U", command: { type: "undo" } },
  hint: { menu: "Game", label: "Hint", key: "H", command: { type: "hint" } },
  review: { menu: "Game", label: "Review", key: "V", command: show({ kind: "review" }) },
  share: { menu: "Game", label: "Share", command: { type: "share" } },
  playbook: { menu: "Game", separated: true, label: "Playbook", key: "B", command: show({ kind: "playbook" }) },
  train: { menu: "Game", label: "Train", key: "L", command: { type: "train" } },
  history: { menu: "Game", label: "History", key: "G", command: show({ kind: "history" }) },
  rules: { menu: "Help", label: "Rules", command: show({ kind: "rules" }) },
  keys: { menu: "Help", label: "Keys", key: "?", command: show({ kind: "keys" }) },
} satisfies Record<string, Entry>;

export type ActionId = keyof typeof ACTIONS;

/** The actions, each with the key that it has in this front end. */
export function listActions(terminal: boolean): (Entry & { readonly id: ActionId })[] {
  return Object.entries<Entry>(ACTIONS).map(([id, entry]) => ({
    id: id as ActionId,
    ...entry,
    key: entry.key ?? (terminal ? entry.terminalKey : undefined),
  }));
}

export function button(id: ActionId, changes?: Partial<Button>): Button {
  const { label, key, command }: Entry = ACTIONS[id];
  return { id, label, key, command, enabled: true, ...changes };
}

/** A rule's title, which opens the Playbook there. It takes over the Playbook's key. */
export function ruleButton({ id, title }: { id: string; title: string }): Button {
  const command: Command = { type: "open", page: { kind: "playbook", rule: id } };
  return button("playbook", { id: "rule", label: title, command });
}

export function figuresButton(of: readonly Contrast[]): Button {
  return button("figures", { command: { type: "open", page: { kind: "figures", of } } });
}
