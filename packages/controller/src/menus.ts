import { button, listActions, MENU_NAMES, type ActionId } from "./actions.js";
import { isFinished } from "./game.js";
import { OPTION_IDS, OPTIONS } from "./options.js";
import { canHint } from "./play/hint.js";
import { canUndo } from "./play/undo.js";
import { canReview } from "./review/open.js";
import { playOf, type State } from "./state.js";
import type { MenuItem, View } from "./view.js";

const ENABLED: Partial<Record<ActionId, (state: State) => boolean>> = {
  undo: canUndo,
  hint: canHint,
  review: canReview,
  share: (state) => isFinished(playOf(state).game.record) && !playOf(state).game.record.guest,
};

export function makeMenus(state: State, terminal: boolean): View["menus"] {
  const actions = listActions(terminal);
  return MENU_NAMES.map((label) => ({
    label,
    items:
      label === "Options"
        ? optionItems(state, terminal)
        : actions
            .filter(({ menu }) => menu === label)
            .map(({ id, key, separated }) => ({
              ...button(id, { key, enabled: ENABLED[id]?.(state) ?? true }),
              separated,
            })),
  }));
}

function optionItems({ options }: State, terminal: boolean): MenuItem[] {
  return OPTION_IDS.filter((id) => !(terminal && OPTIONS[id].webOnly)).map((id) => ({
    id,
    label: OPTIONS[id].label,
    enabled: true,
    checked: options[id],
    command: { type: "option", id },
  }));
}
