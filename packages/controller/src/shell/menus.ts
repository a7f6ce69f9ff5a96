import { whyNotShare } from "../base/game.js";
import { button, listActions, MENU_NAMES, type ActionId } from "../model/actions.js";
import { gameOnTable, currentSlot } from "../model/current-game.js";
import { OPTIONS, optionsIn } from "../model/options.js";
import type { State } from "../model/state.js";
import type { MenuItem, View } from "../model/view.js";
import { canHint } from "../play/hint.js";
import { undoButton } from "../play/undo.js";
import { canReview } from "../review/can-review.js";

const ENABLED: Partial<Record<ActionId, (state: State) => boolean>> = {
  hint: canHint,
  review: canReview,
  save: (state) => currentSlot(state) !== undefined,
  share: (state) => {
    const record = gameOnTable(state)?.record;
    return record !== undefined && !whyNotShare(record);
  },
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
              separated,
              ...(id === "undo"
                ? undoButton(state)
                : button(id, { key, enabled: ENABLED[id]?.(state) ?? true })),
            })),
  }));
}

function optionItems({ options }: State, terminal: boolean): MenuItem[] {
  return optionsIn(terminal).map((id) => ({
    id,
    label: [OPTIONS[id].label, OPTIONS[id].gloss].filter(Boolean).join(": "),
    enabled: true,
    checked: options[id],
    command: { type: "option", id },
  }));
}
