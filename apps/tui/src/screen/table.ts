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
import { clip, widthOf } from "../text/glyphs.js";
import { linksOf } from "../text/span.js";
import type { Element, Screen } from "./blessed.js";
import { drawDice } from "./dice.js";
import {
  box,
  cycle,
  drawKeys,
  face,
  HEIGHT,
  MARGIN,
  put,
  WIDTH,
  type Act,
  type KeyHelp,
  type Layer,
  type Sends,
} from "./elements.js";
import { contentOf, LOOKS } from "./looks.js";
import { messageLines } from "./messages.js";
import { drawResult, isTally } from "./result.js";
import { cardHeight, drawCard } from "./scorecard.js";

const CARD_TOP = 9;
/** Below the card: a few lines of messages, and the keys. */
const LEAST_BELOW = 5;
const DIRECTIONS: Readonly<Record<string, Direction>> = {
  Up: "up",
  Down: "down",
  Left: "left",
  Right: "right",
  Tab: "down",
  "Shift+Tab": "up",
};

/** The rows that the table needs, however many categories there are. */
export function tableHeight({ card }: View): number {
  return Math.max(HEIGHT, CARD_TOP + cardHeight(card) + LEAST_BELOW);
}

/** The game itself: dice, scorecard, messages, and the result when it is over. */
export class Table implements Layer {
  #cursor?: Category;
  /** Which of the result's buttons is chosen. At game over none is, so that no Enter of habit acts. */
  #button?: number;
  /** What the cursor was placed for. */
  #placedFor = "";

  constructor(readonly sends: Sends) {}

  draw(window: Screen, view: View): Element {
    const { card, result, strip, name } = view;
    this.#placeCursor(view);
    const least = tableHeight(view);
    const top = (Number(window.height) - least) >> 1;
    const below = CARD_TOP + cardHeight(card);
    // Long messages take the empty row above them, then any below the table, and last the name's.
    const room = Number(window.height) - top - below - 1;
    const messages = messageLines(view, room);
    const height = below + Math.min(room + 1, Math.max(least - below, messages.length + 2));
    const stage = box(window, { left: "center", top, width: WIDTH, height });

    if (strip) {
      const bar = box(stage, { top: 1, height: 1, style: LOOKS.strip });
      put(bar, { left: MARGIN }, [{ text: strip.title, style: "strip" }]);
      const back = face(strip.back).map(({ text }) => ({ text, style: "strip" as const }));
      put(bar, { right: MARGIN }, back, this.sends(strip.back.command));
    }
    const above = box(stage, { top: strip ? 2 : 1, height: CARD_TOP - (strip ? 2 : 1) });
    if (result) drawResult(above, view, this.sends, this.#button);
    else drawDice(above, view, this.sends);
    const paper = box(stage, { top: CARD_TOP, height: cardHeight(card) });
    if (!isTally(view)) drawCard(paper, card, this.sends, this.#cursor);

    const spare = height - 1 - below - messages.length;
    const content = messages.map(contentOf).join("\n");
    const area = box(stage, { left: MARGIN, top: below + (spare > 1 ? 1 : 0), content });
    for (const { left, line, spans, action } of linksOf(messages))
      put(area, { left, top: line }, spans, this.sends(action.command));
    const remarks = [view.practice, view.toBeat].map((each) => (each ? `   ${each}` : "")).join("");
    const text = clip(`${name.kind} ${name.label}`, WIDTH - 2 * MARGIN - widthOf(remarks));
    if (spare > 0 && !isTally(view))
      put(area, { bottom: 1 }, [{ text: text + remarks, style: "dim" }]);
    const leave: KeyHelp = ["q", strip ? "back" : "quit", this.key("q", view)];
    drawKeys(stage, [...this.#keys(view), ["F10", "menu"], leave]);
    return stage;
  }

  /** A held Enter may be the one that opened a replay, and a held Esc the one that closed a page. */
  repeats(key: string, view: View): boolean {
    if (key === "Esc") return view.strip !== undefined;
    return key !== "Enter" && isRepeatable(view, commandForKey(view, key));
  }

  key(key: string, view: View): Act | undefined {
    // Enter must not score while the player is reading a question, and Q quits only from the game.
    const backsOut = key === "Enter" ? view.question : key.toLowerCase() === "q" && view.strip;
    const command = commandForKey(view, backsOut ? "Esc" : key);
    if (command) return this.sends(command);

    const direction = DIRECTIONS[key];
    const buttons = view.result?.actions;
    const step = direction === "up" || direction === "left" ? -1 : 1;
    if (direction && buttons)
      return () =>
        void (this.#button = cycle(this.#button ?? Math.min(0, -step), step, buttons.length));
    if (direction && view.canScore)
      return () => void (this.#cursor = moveCursor(view.card, this.#cursor, direction));
    if (key !== "Enter") return undefined;
    if (buttons)
      return this.#button === undefined ? undefined : this.sends(buttons[this.#button]!.command);
    // With no hand there is no cursor; asking to score anyway gets the controller's reason.
    return this.sends({ type: "score", category: this.#cursor ?? firstCursor(view.card)! });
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

  #keys(view: View): KeyHelp[] {
    const help = ({ key = "", label, command }: Button): KeyHelp => [
      key.toLowerCase(),
      label.toLowerCase(),
      this.sends(command),
    ];
    const { question, result, strip, canScore, buttons } = view;
    if (question) return [help(question.yes), help(question.no)];
    if (result)
      return [
        ["arrows", "choose"],
        ["enter", "select"],
        ...(isTally(view) ? [] : result.actions.filter(({ key }) => key).map(help)),
      ];
    if (view.entry)
      return [
        ["1-6", "enter a face"],
        ["backspace", "take one back", this.sends({ type: "erase" })],
        ["esc", "cancel", this.sends({ type: "cancel" })],
      ];
    if (strip && !canScore) return buttons.map(help);
    const moves: KeyHelp[] = [
      ["1-5", "hold"],
      ["arrows", "choose"],
      ["enter", "score"],
    ];
    return [help(buttons[1]), ...moves, help(menuItem(view, "keys"))];
  }
}
