import type { Command, View } from "@poker-dice/controller";
import type { Act, Canvas } from "./canvas.js";

export const WIDTH = 80;
export const HEIGHT = 24;
/** The left edge of what is not a bar across the screen. */
export const MARGIN = 3;
export const INNER_WIDTH: number = WIDTH - 2 * MARGIN;

export type Send = (command: Command) => Promise<void>;

/** A part of the screen. The topmost one gets the keys. */
export interface Layer {
  draw(canvas: Canvas, view: View): void;
  /** What the key does here, or nothing if it is not this layer's. */
  key(key: string, view: View): Act | undefined;
}

/** Steps through `length` things, round and round. */
export function cycle(index: number, step: number, length: number): number {
  return (index + step + length) % length;
}

/** The bottom line: keys, each with what it does. */
export function drawKeys(
  canvas: Canvas,
  keys: readonly (readonly [key: string, does: string, act?: Act])[],
): void {
  canvas.put(0, HEIGHT - 1, " ".repeat(WIDTH));
  const gap = keys.length > 6 ? 2 : 3;
  keys.reduce(
    (x, [key, does, act]) =>
      canvas.put(canvas.put(x, HEIGHT - 1, key, "bold", act), HEIGHT - 1, ` ${does}`, "dim", act) +
      gap,
    1,
  );
}
