import { PokerDice } from "@poker-dice/core";
import { listActions } from "../model/actions.js";
import { OPTIONS, optionsIn } from "../model/options.js";
import { text, type Page } from "../model/page.js";

export function keysPage(terminal: boolean): Page {
  const rows = [
    ["Space", "Roll, or choose the button that has the focus"],
    [`1 to ${PokerDice.NUM_DICE}`, "Hold or release that die"],
    ["1 to 6, Backspace", "With your own dice, enter a face or take it back"],
    ["Arrows, then Enter", "Choose a category and score it"],
    ...listActions(terminal).flatMap(({ key, label, does }) => (key ? [[key, does ?? label]] : [])),
    ["Y or N", "Answer a question with yes or no"],
    ["F10 or Alt+F", "Open the File menu; arrows reach the others"],
    ["Esc", "Leave a menu, a page, an entry, Train or a replay"],
  ];
  return {
    title: "Keys",
    blocks: [
      {
        kind: "grid",
        title: "",
        columns: [{ label: "Key" }, { label: "Does" }],
        rows: rows.map((cells) => ({ cells })),
      },
      ...optionsIn(terminal).map((id) =>
        text(OPTIONS[id].effect, `Options > ${OPTIONS[id].label}`),
      ),
    ],
  };
}
