import { PIPS, type View } from "@poker-dice/controller";
import { pad } from "../text/glyphs.js";
import type { Element } from "./blessed.js";
import { box, face, framed, MARGIN, put, type Sends } from "./elements.js";
import { contentOf, LOOKS } from "./looks.js";

const [DIE_WIDTH, PITCH, BUTTONS_WIDTH] = [9, 12, 16];

/** The dice, with the coach's advice above and their keys below, and the buttons beside them. */
export function drawDice(
  parent: Element,
  { dice, entry, buttons, primary, bigHand }: View,
  sends: Sends,
): void {
  dice.forEach(({ face, held, named, advice }, position) => {
    const left = MARGIN + position * PITCH;
    const toggle = sends({ type: "toggle", position });
    const isNext = entry?.position === position;
    const pip = (place: number): string => (PIPS[face]?.includes(place) ? "●" : " ");
    const rows = [0, 3, 6].map((at) => ` ${pip(at)} ${pip(at + 1)} ${pip(at + 2)}`);
    const content = rows.map((text) => contentOf([{ text }])).join("\n");
    const look = LOOKS[held ? "held" : face ? "plain" : isNext ? "hint" : "dim"];
    const style = { ...look, border: named && !held ? LOOKS.slip : look };
    box(
      parent,
      { left, top: 1, width: DIE_WIDTH, height: 5, border: "line", style, content },
      toggle,
    );

    // While a digit is a face, no die shows one as its key.
    const words = [!entry && position + 1, held && "HELD", isNext && "face?"].filter(Boolean);
    const caption = pad(words.join(" "), DIE_WIDTH, "centre");
    put(
      parent,
      { left, top: 6 },
      [{ text: caption, style: held || isNext ? "bold" : "dim" }],
      toggle,
    );
    const text = pad(advice ? `↓ ${advice}` : "", DIE_WIDTH, "centre");
    if (advice) put(parent, { left }, [{ text, style: "hint" }], toggle);
  });

  const [before, { label, detail, enabled, command }, after] = buttons;
  const column = box(parent, { right: MARGIN, top: 1, width: BUTTONS_WIDTH });
  put(column, { left: "center" }, face(before), sends(before.command));
  if (entry)
    return entry.faces.forEach((each, index) =>
      put(
        column,
        { left: (index % 3) * 5 + 1, top: index < 3 ? 2 : 4 },
        face(each),
        sends(each.command),
      ),
    );
  const style = !enabled ? "dim" : primary === 1 && !bigHand?.isEnough ? "bold" : "plain";
  const content = [label, detail ?? ""].map((text) => contentOf([{ text, style }])).join("\n");
  const place = { left: 1, right: 1, top: 1, height: detail ? 4 : 3, align: "center" } as const;
  box(column, { ...place, ...framed(style), content }, sends(command));
  put(
    column,
    { left: "center", top: 1 + place.height },
    face(after, primary === 2),
    sends(after.command),
  );
}
