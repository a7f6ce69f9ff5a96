import type { Category } from "@poker-dice/core";
import { bindingsIn } from "../model/bindings.js";
import type { Card, CardRow } from "../model/card.js";
import type { Command } from "../model/command.js";
import type { View } from "../model/view.js";

/** A letter's case does not matter. */
const nameOf = (typed: string): string => (typed.length === 1 ? typed.toUpperCase() : typed);

/** The key that a typed one stands for in this front end, if it has any meaning there. */
export function boundKey(typed: string, terminal: boolean): string | undefined {
  const key = nameOf(typed);
  const binding = bindingsIn(terminal).find(({ keys }) => keys.includes(key));
  return binding && (binding.sameAs ?? binding.keys)[binding.keys.indexOf(key)];
}

/** What a key sends at the table. A terminal's own keys find no button in the web app's view. */
export function commandForKey(view: View, typed: string): Command | undefined {
  const key = nameOf(typed);
  return bindingsIn(true)
    .map(({ keys, command }) => (keys.includes(key) ? command?.(view, key) : undefined))
    .find(Boolean);
}

/** Whether a command is meant however soon it comes again: it edits an entry, or steps a replay. */
export function isRepeatable(view: View, command: Command | undefined): boolean {
  const types = view.activity === "replay" ? ["next", "previous"] : ["face", "erase"];
  return command !== undefined && types.includes(command.type);
}

export type Direction = "up" | "down" | "left" | "right";

const isOpen = ({ state }: CardRow): boolean => state !== "taken";

/** Where the cursor starts: on the open category that offers most. That is a shortcut, not advice. */
export function firstCursor(card: Card): Category | undefined {
  const open = card.columns.flatMap(({ rows }) => rows).filter(isOpen);
  return (
    open.find(({ hinted }) => hinted) ?? open.toSorted((a, b) => (b.value ?? 0) - (a.value ?? 0))[0]
  )?.category;
}

/** Up and down visit every open category in turn; left and right cross to the nearest open one. */
export function moveCursor(
  card: Card,
  from: Category | undefined,
  direction: Direction,
): Category | undefined {
  const cells = card.columns.flatMap(({ rows }, x) => rows.map((row, y) => ({ row, x, y })));
  const index = cells.findIndex(({ row }) => row.category === from);
  const here = cells[index];
  if (!here) return firstCursor(card);

  const after = [...cells.slice(index + 1), ...cells.slice(0, index)];
  const across = cells
    .filter(({ x }) => x !== here.x)
    .sort((a, b) => Math.abs(a.y - here.y) - Math.abs(b.y - here.y));
  const candidates = { down: after, up: after.toReversed(), left: across, right: across }[
    direction
  ];
  return candidates.find(({ row }) => isOpen(row))?.row.category ?? from;
}
