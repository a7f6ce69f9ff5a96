import { ruleOf } from "../coaching/choices.js";
import { ruleButton } from "../model/actions.js";
import type { Recap } from "../model/command.js";
import { text, type Grid, type Page } from "../model/page.js";

/** The end of a drill: the rules that were missed, most often first. */
export function recapPage({ size, missed, rule }: Recap): Page {
  const times = (id: string): number => missed.filter((each) => each === id).length;
  const rows = [...new Set(missed)]
    .sort((a, b) => times(b) - times(a))
    .map((id): Grid["rows"][number] => {
      const known = ruleOf(id);
      return {
        cells: [known?.title ?? "Moves that no rule covers", `${times(id)}`],
        action: known && ruleButton(known),
      };
    });
  const columns = [{ label: "Rules to look at again" }, { label: "Missed", numeric: true }];
  return {
    title: `Done: ${size - missed.length} of ${size}`,
    blocks:
      rows.length > 0
        ? [
            text(
              `You solved ${size - missed.length} at the first try. The others come back next time.`,
            ),
            { kind: "grid", title: "", columns, rows },
          ]
        : [text("You solved every puzzle at the first try.")],
    actions: [
      { label: "Train again", command: { type: "train", rule } },
      { label: "Back to game", command: { type: "back" } },
    ],
  };
}
