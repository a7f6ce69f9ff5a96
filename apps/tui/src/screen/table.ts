import {
  commandForKey,
  firstCursor,
  isRepeatable,
  menuItem,
  moveCursor,
  type Button,
  type Category,
  type Direction,
  type View,
} from "@poker-dice/controller";
import type { Act } from "../text/span.js";
import type { Screen } from "./blessed.js";
import { buttonRows, cycle, drawKeys, MENU_KEY, type KeyHelp, type Layer } from "./elements.js";
import { drawFelt } from "./felt.js";
import { tableLayout } from "./layout.js";
import { drawMessages } from "./messages.js";
import type { Frame } from "./motion.js";
import { drawResult, isTally, resultLines } from "./result.js";
import { drawRounds } from "./rounds.js";
import { drawCard } from "./scorecard.js";

const DIRECTIONS: Readonly<Record<string, Direction>> = {
  Up: "up",
  Down: "down",
  Left: "left",
  Right: "right",
  Tab: "down",
  "Shift+Tab": "up",
};

/** The game itself: dice, scorecard, messages, and the result when it is over. */
export class Table implements Layer {
  #cursor?: Category;
  /** Which of the result's buttons is chosen. At game over none is, so that no Enter of habit acts. */
  #button?: number;
  /** What the cursor was placed for. */
  #placedFor = "";

  draw(screen: Screen, view: View, frame: Frame): void {
    const { cols, rows } = screen;
    const { card, result, strip, round } = view;
    this.#placeCursor(view);
    const { width } = tableLayout(cols, rows, card).felt;
    const lines = result && resultLines(view, width, frame);
    const [buttons = []] = buttonRows(result?.actions ?? [], width, this.#button);
    const layout = tableLayout(cols, rows, card, lines && lines.length + 2);
    const { felt, pitch, side } = layout;

    if (isTally(view)) {
      drawResult(
        screen,
        { ...felt, width: cols, height: rows - 2 },
        strip?.title ?? round,
        lines!,
        buttons,
        frame,
      );
    } else {
      // What the dice make is not told before they land.
      const inFlight = frame.tumble !== undefined;
      drawCard(screen, layout.card, card, { pitch, cursor: this.#cursor, hidesOffers: inFlight });
      if (lines) drawResult(screen, felt, round, lines, buttons, frame);
      else
        drawFelt(
          screen,
          felt,
          layout.die,
          inFlight ? { ...view, bigHand: undefined } : view,
          frame,
        );
      drawMessages(screen, layout.messages, view, side ? undefined : view.race);
      if (side) drawRounds(screen, side, layout.messages.height, view, frame);
    }
    const leave: KeyHelp = ["q", strip ? "back" : "quit", this.key("Q", view)];
    drawKeys(screen, [...keysOf(view), leave], [helpFor(menuItem(view, "keys")), MENU_KEY]);
  }

  /** A held Enter may be the one that opened a replay, and a held Esc the one that closed a page. */
  repeats(key: string, view: View): boolean {
    if (key === "Esc") return view.strip !== undefined;
    return key !== "Enter" && isRepeatable(view, commandForKey(view, key));
  }

  key(key: string, view: View): Act | undefined {
    // Enter must not score while the player is reading a question, and Q quits only from the game.
    const backsOut = key === "Enter" ? view.question : key === "Q" && view.strip;
    const command = commandForKey(view, backsOut ? "Esc" : key);
    if (command) return command;

    const direction = DIRECTIONS[key];
    const buttons = view.result?.actions;
    const step = direction === "up" || direction === "left" ? -1 : 1;
    if (direction && buttons)
      return () => (this.#button = cycle(this.#button ?? Math.min(0, -step), step, buttons.length));
    if (direction && view.canScore)
      return () => (this.#cursor = moveCursor(view.card, this.#cursor, direction));
    if (key !== "Enter") return undefined;
    if (buttons) return buttons[this.#button ?? -1]?.command;
    // With no hand there is no cursor; asking to score anyway gets the controller's reason.
    return { type: "score", category: this.#cursor ?? firstCursor(view.card)! };
  }

  #placeCursor(view: View): void {
    const { card, rollId, canScore } = view;
    const hinted = card.columns.flatMap(({ rows }) => rows).find((row) => row.hinted);
    const placedFor = `${rollId} ${canScore} ${hinted?.category}`;
    if (placedFor !== this.#placedFor) {
      this.#cursor = canScore ? firstCursor(card) : undefined;
      this.#button = isTally(view) ? 0 : undefined;
    }
    this.#placedFor = placedFor;
  }
}

function helpFor({ key = "", label, command }: Button): KeyHelp {
  return [key.toLowerCase(), label.toLowerCase(), command];
}

/** The keys that work now, the most needed first. */
function keysOf(view: View): KeyHelp[] {
  const { question, result, entry, canHold, canScore, buttons, more, dice } = view;
  const working = (all: readonly (Button | undefined)[]): KeyHelp[] =>
    all.flatMap((each) => (each?.key && each.enabled ? [helpFor(each)] : []));
  if (question) return working([question.yes, question.no]);
  if (result) return [["↑↓", "choose"], ["enter", "select"], ...working([...result.actions, more])];
  if (entry)
    return [
      ["1-6", "face"],
      ["backspace", "erase", { type: "erase" }],
      ["esc", "cancel", { type: "cancel" }],
    ];
  const hold: KeyHelp[] = [[`1-${dice.length}`, "hold"]];
  const score: KeyHelp[] = [
    ["↑↓", "choose"],
    ["enter", "score"],
  ];
  const [before, main, after] = buttons;
  return [
    ...working([main]),
    ...(canHold ? hold : []),
    ...(canScore ? score : []),
    ...working([after, before, more]),
  ];
}
