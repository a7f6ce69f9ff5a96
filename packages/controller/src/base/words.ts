import type { Choice, Grade } from "@poker-dice/coach";
import { categoryLabel, isDaily, PokerDice, type Refusal } from "@poker-dice/core";
import { isTyped, isDrawn, ownDiceDay } from "./seeds.js";

// Wording that more than one screen uses.

export const REFUSALS: Readonly<Record<Refusal, string>> = {
  "game-over": "Game over. Start a new game to play on.",
  "no-rolls-left": "No rolls left. Choose a category.",
  "all-held": "Every die is held. Release one to roll, or choose a category.",
  "blank-dice": "Roll the dice first.",
  "category-used": "That category is already used. Choose an open one.",
};

/** Each mark has a shape of its own, so that colour is never the only sign. */
export const GRADES: Readonly<Record<Grade, { readonly label: string; readonly mark: string }>> = {
  best: { label: "Best", mark: "●" },
  slip: { label: "Slip", mark: "○" },
  error: { label: "Error", mark: "▲" },
  blunder: { label: "Blunder", mark: "✕" },
};

const LEGEND = Object.entries(GRADES).map(([grade, { mark }]) => `${mark}\u00a0${grade}`);
export const MARKS_MEAN = `A round's mark grades its worst move: ${LEGEND.join(", ")}.`;

export const UNDO_RETURNS = "Undo brings back the game you left.";
export const AWAY = "Go back to your game for that.";
export const NEW_BEST = "A new best!";
export const GONE = "That game is no longer stored.";

/** A player's text with every character that could steer a terminal or reorder a line spelled out. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, (char) => {
    const code = char.charCodeAt(0);
    return code < 0x100
      ? `\\x${code.toString(16).padStart(2, "0")}`
      : `\\u${code.toString(16).padStart(4, "0")}`;
  });
}

export function causeOf(error: unknown): string {
  return error instanceof Error ? error.message || error.name : String(error);
}

export function cannotOpen(name: string, cause: string): string {
  return `Cannot open ${name}: ${cause}.`;
}

/** For code that loads on first need. */
export function cannotLoad(what: string): string {
  return `${what} could not be loaded. Check your connection, then reload. You can play on.`;
}

export function cannotLoadCoach(error: unknown): string {
  return `The coach could not be loaded: ${causeOf(error)}.`;
}

/** What a game is called: "Seed" and "walnut", or else "Daily game" or "Own dice" and its date. */
export function nameOf(seed: string): { kind: string; label: string; unchosen?: boolean } {
  const day = ownDiceDay(seed);
  if (isTyped(seed)) return { kind: "Game", label: "typed by hand" };
  if (day) return { kind: "Own dice", label: day };
  if (isDrawn(seed)) return { kind: "Random game", label: "", unchosen: true };
  return { kind: isDaily(seed) ? "Daily game" : "Seed", label: printable(seed) };
}

export function titleOf(seed: string): string {
  const { kind, label } = nameOf(seed);
  return sentences(kind, label);
}

export function roundLabel(game: PokerDice): string {
  return game.gameOver()
    ? "Game over"
    : `Round ${game.getNumRounds() + 1} of ${PokerDice.NUM_ROUNDS}`;
}

export function rollsLeftLabel(left: number): string {
  return `${count(left, "roll")} left`;
}

export function choiceLabel(choice: Choice): string {
  if ("category" in choice) return categoryLabel(choice.category);
  return choice.hold.length > 0 ? `Hold ${choice.hold.join(" ")}` : "Roll all";
}

/** "10,000". Asking `Intl` would slow the terminal's start. */
export function grouped(whole: number): string {
  return `${whole}`.replace(/\B(?=(\d{3})+$)/g, ",");
}

export function count(number: number, noun: string): string {
  return `${grouped(number)} ${noun}${number === 1 ? "" : "s"}`;
}

/** Whole points, for a figure that may be a small one. */
export function points(value: number): string {
  return value < 1 ? "under 1 point" : count(Math.round(value), "point");
}

/** "+12", "−4", "0". */
export function signed(whole: number): string {
  return whole === 0 ? "0" : `${whole < 0 ? "−" : "+"}${Math.abs(whole)}`;
}

export function percent(share: number): string {
  if (share > 0 && share < 0.005) return "under 1%";
  return share < 1 - 1e-9 && share >= 0.995 ? "over 99%" : `${Math.round(share * 100)}%`;
}

/** Joins the sentences that are there. */
export function sentences(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(" ");
}

/** "A, B and C". */
export function listed(items: readonly (string | number)[]): string {
  return [items.slice(0, -1).join(", "), items.at(-1)].filter(Boolean).join(" and ");
}
