import type { Button, View } from "@poker-dice/controller";
import { rim } from "../text/dice-lines.js";
import { HAS_BLOCKS, pad } from "../text/glyphs.js";
import { joined, lineWidth, type Line } from "../text/span.js";
import { lookOf, type Style } from "../text/theme.js";
import { HAS_COLOUR } from "./content.js";
import { button } from "./elements.js";

export const BUTTONS_WIDTH = 17;
const MAIN_WIDTH = 12;

/** Undo, Roll and Hint, or what stands in their places: in a row, a stack, or a stack with a larger Roll. */
export function buttonLines(view: View, shape: "row" | "stack" | "tall"): Line[] {
  const { buttons, primary, entry, bigHand } = view;
  const [before, main, after] = buttons;
  const styleOf = (each: Button): Style | undefined =>
    !each.enabled
      ? "feltDim"
      : each === buttons[primary] && !bigHand?.isEnough
        ? "badge"
        : undefined;
  const small = (each: Button): Line => {
    // The bottom line has any key that there is no room for.
    const key = lineWidth(button(each)) <= BUTTONS_WIDTH ? each.key : undefined;
    return button({ ...each, key }, styleOf(each));
  };
  if (entry) {
    const faces = entry.faces.map((each) => button(each));
    return [small(before), joined(faces.slice(0, 3), 0), joined(faces.slice(3), 0)];
  }

  const [style, act] = [styleOf(main) ?? "button", main.command];
  const words = main.detail ? [main.label, main.detail] : [main.label];
  if (shape === "row")
    return [small(before), button({ ...main, label: words.join(" · ") }, style), small(after)];
  const face = words.map((text): Line => [{ text: pad(text, MAIN_WIDTH, "centre"), style, act }]);
  const bg = HAS_BLOCKS && HAS_COLOUR && lookOf(style).bg;
  const edge = (half: string): Line => (bg ? [{ ...rim(half.repeat(MAIN_WIDTH), bg), act }] : []);
  return [
    small(before),
    ...(shape === "tall" ? [edge("▄"), ...face, edge("▀")] : face),
    small(after),
  ];
}
