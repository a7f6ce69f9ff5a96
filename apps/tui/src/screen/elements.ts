import type { Button, Command, View } from "@poker-dice/controller";
import { showable } from "../text/glyphs.js";
import { lineWidth, type Line, type Style } from "../text/span.js";
import { blessed, type Element, type Options, type Screen } from "./blessed.js";
import { contentOf, filled, LOOKS } from "./looks.js";

/** The table's size, and the least that a window must have. */
export const [WIDTH, HEIGHT] = [80, 24];
/** The left edge of what is not a bar across the screen. */
export const MARGIN = 3;

/** What a key or click does. Input waits for it, so the next key meets the screen it left. */
export type Act = () => void | Promise<void>;
/** Makes the act that sends a command. */
export type Sends = (command: Command) => Act;

/** A part of the screen. The topmost one gets the keys. */
export interface Layer {
  /** What the key does here, or nothing if it is not this layer's. */
  key(key: string, view: View): Act | undefined;
  /** Whether the key may come twice in a moment here, though it is not one that moves about. */
  repeats?(key: string, view: View): boolean;
}

/** Steps through `length` things, round and round. */
export function cycle(index: number, step: number, length: number): number {
  return (index + step + length) % length;
}

/** A box, or a button if there is something for a click to do. */
export function box(parent: Element | Screen, options: Options, act?: Act): Element {
  const element = (act ? blessed.button : blessed.box)({ parent, wrap: false, ...options });
  element.set("act", act);
  return element;
}

/** A line of text, as wide as it needs. */
export function put(parent: Element, place: Options, line: Line, act?: Act): Element {
  // blessed cuts a line by its UTF-16 length, which may be more than its width.
  const length = line.reduce((sum, { text }) => sum + filled(text).length, 0);
  const width = Math.max(lineWidth(line), length);
  return box(parent, { height: 1, width, content: contentOf(line), ...place }, act);
}

/** A border's options, with a title in it. */
export function framed(style: Style, title?: string): Options {
  const label = title && contentOf([{ text: ` ${title} `, style: "bold" }]);
  return { border: "line", label, style: { border: LOOKS[style] } };
}

/** Lines side by side, each with what a click on it does. */
export function putRow(
  parent: Element,
  place: { left: number; top?: number; bottom?: number },
  parts: readonly (readonly [Line, Act?])[],
  gap = 2,
): void {
  let { left } = place;
  for (const [line, act] of parts) {
    put(parent, { ...place, left }, line, act);
    left += lineWidth(line) + gap;
  }
}

/** A button's face, with its key if it is given one. The chosen one is marked by more than colour. */
export function face({ label, key, enabled = true }: Partial<Button>, chosen = false): Line {
  const text = `[ ${key ? `${key.toLowerCase()} ` : ""}${label} ]`;
  return [{ text, style: chosen ? "chosen" : enabled ? "bold" : "dim" }];
}

/** A bar that is filled from the left, by a share from 0 to 1. */
export function putBar(
  parent: Element,
  place: Pick<Options, "left" | "top" | "width">,
  share: number,
): void {
  const look = { pch: showable("█"), bch: showable("░"), style: { ...LOOKS.dim, bar: LOOKS.good } };
  blessed.progressbar({ parent, ...place, ...look, height: 1, filled: share * 100 });
}

export type KeyHelp = readonly [key: string, does: string, act?: Act];

/** The bottom line: keys, each with what it does. */
export function drawKeys(stage: Element, keys: readonly KeyHelp[]): void {
  const parts = keys.map(([key, does, act]): [Line, Act?] => [
    [
      { text: key, style: "bold" },
      { text: ` ${does}`, style: "dim" },
    ],
    act,
  ]);
  putRow(box(stage, { bottom: 0, height: 1 }), { left: 1, top: 0 }, parts, keys.length > 6 ? 2 : 3);
}

/** Makes a click on anything drawn so far do one thing, and no more. */
export function cover({ screen }: Element, act: Act = () => undefined): void {
  screen.forDescendants((element) => element.set("act", act), false);
}
