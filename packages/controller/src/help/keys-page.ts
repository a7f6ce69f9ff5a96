import { bindingsIn } from "../model/bindings.js";
import { OPTIONS, optionsIn } from "../model/options.js";
import { text, type Page } from "../model/page.js";

export function keysPage(terminal: boolean): Page {
  return {
    title: "Keys",
    blocks: [
      {
        kind: "grid",
        title: "",
        columns: [{ label: "Key" }, { label: "Does" }],
        rows: bindingsIn(terminal).map(({ keys, label = keys.join(" or "), does }) => ({
          cells: [label, does],
        })),
      },
      ...optionsIn(terminal).map((id) =>
        text(OPTIONS[id].effect, `Options > ${OPTIONS[id].label}`),
      ),
    ],
  };
}
