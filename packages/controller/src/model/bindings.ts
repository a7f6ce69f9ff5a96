import { PokerDice } from "@poker-dice/core";
import { button, listActions } from "./actions.js";
import type { Command } from "./command.js";
import { buttonsOf, type View } from "./view.js";

/** Keys are named as menus show them: "R", "Space", "Ctrl+N". */
export interface Binding {
  readonly keys: readonly string[];
  /** How the Keys page names them, where a list would be too long. */
  readonly label?: string;
  readonly does: string;
  /** They stand for these keys, one for one. */
  readonly sameAs?: readonly string[];
  /** What the key sends at the table just now. Without it, the front end acts on the key itself. */
  readonly command?: (view: View, key: string) => Command | undefined;
}

const digits = (last: number): string[] => Array.from({ length: last }, (_, at) => `${at + 1}`);

/** These three answer even without a button, to say why they cannot work. */
function pressButton(view: View, key: string): Command | undefined {
  const always = [button("roll"), button("apply"), button("figures")];
  return [...buttonsOf(view), ...always].find((each) => each.key === key)?.command;
}

const PLAY: readonly Binding[] = [
  {
    keys: ["Space"],
    does: "Roll, or press the main button",
    command: ({ result, buttons, primary }) => (result ? undefined : buttons[primary].command),
  },
  {
    keys: digits(PokerDice.NUM_DICE),
    label: `1 to ${PokerDice.NUM_DICE}`,
    does: "Hold or release that die",
    command: ({ entry }, key) => (entry ? undefined : { type: "toggle", position: +key - 1 }),
  },
  {
    keys: ["Up", "Down", "Left", "Right"],
    label: "Arrows",
    does: "Choose a category, a row or a button",
    command: ({ activity, buttons }, key) =>
      activity === "replay" ? { Left: buttons[0], Right: buttons[2] }[key]?.command : undefined,
  },
  {
    keys: ["Enter"],
    does: "Score or press what is chosen",
    command: ({ strip, canScore, result, buttons, primary }) =>
      strip && !canScore && !result ? buttons[primary].command : undefined,
  },
];

const OTHERS: readonly Binding[] = [
  { keys: ["Y", "N"], does: "Answer a question with yes or no", command: pressButton },
  { keys: ["N"], does: "At game over, start a new game", command: pressButton },
  {
    // Any digit is taken for a face, so that a wrong one is told why.
    keys: ["0", ...digits(9)],
    label: "1 to 6",
    does: "With your own dice, enter a face",
    command: ({ entry }, key) => entry && { type: "face", face: +key },
  },
  {
    keys: ["Backspace"],
    does: "With your own dice, take a face back",
    command: ({ ownDice, strip }) => (ownDice && !strip ? { type: "erase" } : undefined),
  },
  {
    keys: ["Esc"],
    does: "Leave a menu, a page, an entry, Train or a replay",
    command: ({ entry, question, strip }) =>
      entry ? { type: "cancel" } : (question?.no ?? strip?.back)?.command,
  },
  { keys: ["F10", "Alt+F"], sameAs: ["F10", "F10"], does: "Open the menus" },
  {
    keys: ["Tab", "Shift+Tab"],
    does: "Choose the next thing, or the one before; at game over, a line of the result",
  },
];

const IN_TERMINAL: readonly Binding[] = [
  { keys: ["J", "K"], sameAs: ["Down", "Up"], does: "Down and Up" },
  { keys: ["PageUp", "PageDown"], does: "Scroll a page; Space scrolls down too" },
  { keys: ["Home", "End"], does: "Go to the top or the end of a page" },
  { keys: ["WheelUp", "WheelDown"], label: "Mouse wheel", does: "Scroll a page" },
  { keys: ["Ctrl+L"], does: "Redraw the screen" },
  { keys: ["Ctrl+Z"], does: "Suspend the game until fg" },
  { keys: ["Ctrl+C"], does: "Quit from anywhere" },
];

/** Every key that a front end has. One that is not here does nothing, so the Keys page misses none. */
export function bindingsIn(terminal: boolean): Binding[] {
  const actions = listActions(terminal).flatMap(({ key, label, does = label }) =>
    key ? { keys: [key], does, command: pressButton } : [],
  );
  return [...PLAY, ...actions, ...OTHERS, ...(terminal ? IN_TERMINAL : [])];
}
