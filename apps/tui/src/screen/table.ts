import {
  commandForKey,
  firstCursor,
  menuItem,
  moveCursor,
  type Category,
  type Direction,
  type View,
} from "@poker-dice/controller";
import { clip, widthOf } from "../text/glyphs.js";
import { paragraph } from "../text/span.js";
import type { Element } from "./blessed.js";
import { drawDice } from "./dice.js";
import {
  box,
  cycle,
  drawKeys,
  face,
  framed,
  HEIGHT,
  MARGIN,
  put,
  putRow,
  WIDTH,
  type Act,
  type KeyHelp,
  type Layer,
  type Sends,
} from "./elements.js";
import { cardHeight, drawCard } from "./scorecard.js";

const CARD_TOP = 9;
const TEXT_WIDTH = WIDTH - 2 * MARGIN;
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
  #button = 0;
  /** What the cursor was placed for. */
  #placedFor = "";

  constructor(readonly sends: Sends) {}

  draw(window: Element, view: View): Element {
    const { card, result, name } = view;
    const hinted = card.columns.flatMap(({ rows }) => rows).find((row) => row.hinted);
    const placedFor = `${view.rollId} ${hinted?.category}`;
    if (placedFor !== this.#placedFor)
      [this.#cursor, this.#button] = [view.hand ? firstCursor(card) : undefined, 0];
    this.#placedFor = placedFor;

    const stage = box(window, { left: "center", top: "center", width: WIDTH, height: HEIGHT });
    if (result) this.#drawResult(stage, view.round, result);
    else drawDice(box(stage, { top: 1, height: CARD_TOP - 1 }), view, this.sends);
    const height = cardHeight(card);
    drawCard(box(stage, { top: CARD_TOP, height }), card, this.sends, this.#cursor);
    this.#drawMessages(stage, CARD_TOP + height, view);

    const practice = view.practice ? `   ${view.practice}` : "";
    const text = clip(`${name.kind} ${name.label}`, TEXT_WIDTH - widthOf(practice)) + practice;
    put(stage, { left: MARGIN, bottom: 1 }, [{ text, style: "dim" }]);
    drawKeys(stage, [...this.#keys(view), ["F10", "menu"], ["q", "quit", this.key("q", view)]]);
    return stage;
  }

  key(key: string, view: View): Act | undefined {
    const direction = DIRECTIONS[key];
    const actions = view.result?.actions;
    const step = direction === "up" || direction === "left" ? -1 : 1;
    if (direction && actions)
      return () => void (this.#button = cycle(this.#button, step, actions.length));
    if (direction && view.hand)
      return () => void (this.#cursor = moveCursor(view.card, this.#cursor, direction));
    if (key === "Enter" && actions) return this.sends(actions[this.#button]!.command);
    // With no hand there is no cursor; asking to score anyway gets the controller's reason.
    if (key === "Enter")
      return this.sends({ type: "score", category: this.#cursor ?? firstCursor(view.card)! });
    const command = commandForKey(view, key);
    return command && this.sends(command);
  }

  #keys(view: View): KeyHelp[] {
    const help = (key: string, does: string): KeyHelp => [key, does, this.key(key, view)];
    if (view.result) return [["arrows", "choose"], ["enter", "select"], help("u", "undo")];
    const idle = menuItem(view, "undo").enabled ? help("u", "undo") : help("?", "keys");
    const extra = view.coaching ? help("a", "apply") : view.hand ? help("h", "hint") : idle;
    return [help("r", "roll"), ["1-5", "hold"], ["arrows", "choose"], ["enter", "score"], extra];
  }

  /** The row below the card stays empty unless the messages need it. */
  #drawMessages(stage: Element, top: number, view: View): void {
    const { notice, status, news, refused, coaching } = view;
    const rows = HEIGHT - 2 - top;
    const lines = [
      ...paragraph(!coaching || news ? status : "", TEXT_WIDTH, refused ? "warn" : "plain"),
      ...paragraph(coaching?.title, TEXT_WIDTH, "hint"),
      ...paragraph(coaching?.text, TEXT_WIDTH),
      ...paragraph(coaching?.others, TEXT_WIDTH, "dim"),
      ...paragraph(notice, TEXT_WIDTH, "warn"),
    ].slice(0, rows);
    const first = top + (lines.length < rows ? 1 : 0);
    lines.forEach((line, row) => put(stage, { left: MARGIN, top: first + row }, line));
  }

  #drawResult(stage: Element, title: string, result: NonNullable<View["result"]>): void {
    const place = { left: MARGIN, right: MARGIN, top: 2, height: 6, padding: 1 };
    const panel = box(stage, { ...place, ...framed("dim", title) });
    put(panel, { top: 0 }, [{ text: result.summary, style: result.isBest ? "good" : "bold" }]);
    const buttons = result.actions.map(
      ({ label, command }, index) =>
        [face(label, index === this.#button), this.sends(command)] as const,
    );
    putRow(panel, { left: 0, top: 2 }, buttons);
  }
}
