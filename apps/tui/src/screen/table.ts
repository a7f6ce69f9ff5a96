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
import { cycle, drawKeys, MENU_KEY, type KeyHelp, type Layer } from "./elements.js";
import { drawFelt } from "./felt.js";
import { tableLayout } from "./layout.js";
import { drawMessages, messageLines } from "./messages.js";
import type { Frame } from "./motion.js";
import { choicesIn, drawResult, resultLines } from "./result.js";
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
  /** The id of what is chosen in the result. Nothing is until Tab, so that no keys of habit act. */
  #chosen?: string;
  /** What the cursor was placed for. */
  #placedFor = "";

  draw(screen: Screen, view: View, frame: Frame): void {
    const { card, result, strip } = view;
    this.#placeCursor(view);
    const { felt, die, pitch, side, ...layout } = tableLayout(screen.cols, screen.rows, card);
    const hub = result && resultLines(result, felt, layout.messages, this.#chosen);
    const messages = messageLines(view, layout.messages, hub?.below, side ? undefined : view.race);
    // What the dice make is not told before they land.
    const hidesOffers = frame.tumble !== undefined;
    const covered = Math.max(0, messages.length - layout.messages.height - 1);
    drawCard(screen, layout.card, card, { pitch, cursor: this.#cursor, hidesOffers, covered });
    if (hub) drawResult(screen, felt, view, hub, frame);
    else drawFelt(screen, felt, die, hidesOffers ? { ...view, bigHand: undefined } : view, frame);
    drawMessages(screen, layout.messages, messages, view.coaching && "Coach");
    if (side) drawRounds(screen, side, layout.messages.height, view, frame);
    const leave: KeyHelp = ["q", strip ? "back" : "quit", this.key("Q", view)];
    const help = helpFor(menuItem(view, "keys"));
    // In a narrow window, the way out of a replay or a puzzle matters more than the list of keys.
    const [spare, fixed] = strip ? [help, leave] : [leave, help];
    drawKeys(screen, [...keysOf(view, this.#chosen), spare], [fixed, MENU_KEY]);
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
    if (view.result) return this.#keyInResult(key, choicesIn(view.result));
    if (direction && view.canScore)
      return () => (this.#cursor = moveCursor(view.card, this.#cursor, direction));
    if (key !== "Enter") return undefined;
    // With no hand there is no cursor; asking to score anyway gets the controller's reason.
    return { type: "score", category: this.#cursor ?? firstCursor(view.card)! };
  }

  #keyInResult(key: string, choices: readonly Button[]): Act | undefined {
    const at = choices.findIndex(({ id }) => id === this.#chosen);
    if (key === "Enter") return choices[at]?.command;
    if (!DIRECTIONS[key] || (at < 0 && !key.endsWith("Tab"))) return undefined;
    const step = /up|left/.test(DIRECTIONS[key]) ? -1 : 1;
    return () =>
      (this.#chosen = choices[cycle(at < 0 && step < 0 ? 0 : at, step, choices.length)]!.id);
  }

  #placeCursor(view: View): void {
    const { card, rollId, canScore } = view;
    const hinted = card.columns.flatMap(({ rows }) => rows).find((row) => row.hinted);
    const placedFor = `${rollId} ${canScore} ${hinted?.category}`;
    if (placedFor !== this.#placedFor) {
      this.#cursor = canScore ? firstCursor(card) : undefined;
      this.#chosen = undefined;
    }
    this.#placedFor = placedFor;
  }
}

function helpFor({ key = "", label, command }: Button): KeyHelp {
  return [key.toLowerCase(), label.toLowerCase(), command];
}

/** The keys that work now, the most needed first. */
function keysOf(view: View, chosen?: string): KeyHelp[] {
  const { question, result, entry, canHold, canScore, buttons, more, dice } = view;
  const working = (all: readonly (Button | undefined)[]): KeyHelp[] =>
    all.flatMap((each) => (each?.key && each.enabled ? [helpFor(each)] : []));
  const rule = view.rule && { ...view.rule, label: "Rule" };
  if (question) return working([question.yes, question.no, rule]);
  if (result) {
    const choose: KeyHelp[] = chosen
      ? [
          ["↑↓", "choose"],
          ["enter", "select"],
        ]
      : [["tab", "choose"]];
    return [...choose, ...working([...result.actions, result.undo && menuItem(view, "undo")])];
  }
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
    ...working([rule, after, more, before]),
  ];
}
