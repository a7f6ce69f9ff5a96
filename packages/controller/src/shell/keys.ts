import type { Category } from "@poker-dice/core";
import { button } from "../model/actions.js";
import type { Card, CardRow } from "../model/card.js";
import type { Command } from "../model/command.js";
import { buttonsOf, type View } from "../model/view.js";

/** What a key does at the table. Keys are named as menus show them: "R", "Space", "Ctrl+N". */
export function commandForKey(view: View, key: string): Command | undefined {
  const name = key.toLowerCase();
  const [before, , after] = view.buttons;
  const primary = view.buttons[view.primary];
  if (view.entry && /^\d$/.test(name)) return { type: "face", face: Number(name) };
  if (view.ownDice && !view.strip && name === "backspace") return { type: "erase" };
  if (view.entry && name === "esc") return { type: "cancel" };
  if (name === "esc") return (view.question?.no ?? view.strip?.back)?.command;
  if (name === "space" && !view.result) return primary.command;
  if (name === "enter" && view.strip && !view.canScore && !view.result) return primary.command;
  if (view.activity === "replay" && (name === "left" || name === "right"))
    return (name === "left" ? before : after).command;
  if (/^[1-9]$/.test(name) && Number(name) <= view.dice.length)
    return { type: "toggle", position: Number(name) - 1 };
  return [...buttonsOf(view), button("roll"), button("apply")].find(
    (each) => each.key?.toLowerCase() === name,
  )?.command;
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
