import type { Completion } from "../host/complete-path.js";
import { widthOf, wrap } from "../text/glyphs.js";
import type { Style } from "../text/span.js";
import type { Act, Canvas } from "./canvas.js";
import { drawKeys, type Layer } from "./layer.js";

const [LEFT, TOP, INSIDE] = [6, 6, 64];

/** A question in a box. */
export interface Prompt {
  readonly title: string;
  readonly text: string;
  /** The line of text asked for. Without one, the question is yes or no. */
  readonly field?: {
    readonly label: string;
    readonly suggestion?: string;
    readonly complete?: (typed: string) => Completion;
  };
  readonly submitLabel: string;
  /** Resolves to what is wrong with the answer, if anything. */
  submit(answer: string): Promise<string | undefined>;
  readonly cancel: Act;
}

export class PromptLayer implements Layer {
  #chars: string[];
  #at: number;
  /** The suggestion is still there, selected: typing replaces it. */
  #suggested = true;
  /** Below the field: what is wrong with the answer, or what Tab found. */
  #remark: { text: string; style: Style } = { text: "", style: "warn" };

  constructor(readonly prompt: Prompt) {
    this.#chars = [...(prompt.field?.suggestion ?? "")];
    this.#at = this.#chars.length;
  }

  draw(canvas: Canvas): void {
    const { title, text, field, submitLabel, cancel } = this.prompt;
    const question = wrap(text, INSIDE).slice(0, 4);
    const remark = wrap(this.#remark.text, INSIDE).slice(0, 4);
    const fieldRow = TOP + 3 + question.length;
    const buttonRow = fieldRow + (field ? 2 + remark.length : 0);
    canvas.cover();
    canvas.box(
      LEFT,
      TOP,
      new Array<string>(buttonRow - TOP + 1).fill(" ".repeat(INSIDE + 2)),
      "plain",
    );
    canvas.put(LEFT + 1, TOP, ` ${title} `, "bold");
    question.forEach((line, row) => canvas.put(LEFT + 2, TOP + 2 + row, line));
    if (field) this.#drawField(canvas, fieldRow, field.label);
    remark.forEach((line, row) =>
      canvas.put(LEFT + 2, fieldRow + 1 + row, line, this.#remark.style),
    );
    canvas.buttons(
      LEFT + 2,
      buttonRow,
      [
        { label: submitLabel, act: this.#submit },
        { label: "Cancel", act: cancel },
      ],
      field ? -1 : 1,
    );
    drawKeys(
      canvas,
      field
        ? [
            ["enter", submitLabel.toLowerCase()],
            ["esc", "cancel"],
          ]
        : [
            ["y", submitLabel.toLowerCase()],
            ["n", "cancel"],
          ],
    );
  }

  key(key: string): Act | undefined {
    const { field, cancel } = this.prompt;
    if (key === "Esc") return cancel;
    if (!field) return { y: this.#submit, n: cancel, enter: cancel }[key.toLowerCase()];
    if (key === "Enter") return this.#submit;
    if (key === "Tab")
      return field.complete && this.#completes(field.complete(this.#chars.join("")));

    const [at, end] = [this.#at, this.#chars.length];
    const move = {
      Left: Math.max(0, at - 1),
      Right: Math.min(end, at + 1),
      Home: 0,
      "Ctrl+A": 0,
      End: end,
      "Ctrl+E": end,
    }[key];
    if (move !== undefined) return this.#edits(move, move);
    if (key === "Ctrl+U") return this.#edits(0, end);
    if (key === "Backspace") return this.#edits(this.#suggested ? 0 : Math.max(0, at - 1), at);
    if (key === "Delete") return this.#edits(at, at + 1);
    const char = key === "Space" ? " " : key;
    return [...char].length === 1 ? this.#edits(this.#suggested ? 0 : at, at, char) : undefined;
  }

  readonly #submit = async (): Promise<void> => {
    const error = await this.prompt.submit(this.#chars.join(""));
    this.#remark = { text: error ?? "", style: "warn" };
  };

  #completes({ text, matches }: Completion): Act {
    return () => {
      const listed = matches.length === 1 ? "" : matches.join(", ") || "Nothing matches.";
      this.#remark = { text: listed, style: "dim" };
      return this.#edits(0, this.#chars.length, ...text)();
    };
  }

  /** Replaces the characters from one place up to another. */
  #edits(from: number, to: number, ...typed: string[]): Act {
    return () => {
      this.#chars.splice(from, to - from, ...typed);
      this.#at = from + typed.length;
      this.#suggested = false;
    };
  }

  #drawField(canvas: Canvas, y: number, label: string): void {
    let x = canvas.put(LEFT + 2, y, `${label}: `, "bold");
    const room = LEFT + 2 + INSIDE - x;
    // A long answer scrolls to keep the cursor in sight.
    const before = this.#chars.slice(Math.max(0, this.#at - room), this.#at);
    while (widthOf(before.join("")) > room - 2) before.shift();
    const [cursor = " ", ...after] = this.#chars.slice(this.#at, this.#at + room);
    while (after.length > 0 && widthOf([...before, cursor, ...after].join("")) > room) after.pop();
    x = canvas.put(x, y, before.join(""), this.#suggested ? "chosen" : "plain");
    canvas.put(canvas.put(x, y, cursor, "chosen"), y, after.join(""));
  }
}
