import type { Completion } from "../host/complete-path.js";
import { paragraph, type Line, type Style } from "../text/span.js";
import type { Element } from "./blessed.js";
import {
  box,
  cover,
  drawKeys,
  face,
  framed,
  put,
  putBar,
  putRow,
  type Act,
  type Layer,
} from "./elements.js";
import { Field } from "./field.js";
import { keyInPlace } from "./layouts.js";

const [TOP, INSIDE] = [6, 64];
const MOST_LINES = 4;

interface Prompt {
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
  submit(answer: string): Promise<string | void>;
  readonly cancel: Act;
}

/** A question in a box, over the table or a page. */
export class Dialog implements Layer {
  readonly #field: Field;
  /** Below the field: what is wrong with the answer, or what Tab found. */
  #remark: Line[] = [];

  constructor(readonly prompt: Prompt) {
    this.#field = new Field(prompt.field?.suggestion);
  }

  draw(stage: Element): void {
    const { title, text, field, submitLabel, cancel } = this.prompt;
    const label = { text: `${field?.label}: `, style: "bold" } as const;
    const lines = [
      ...paragraph(text, INSIDE).slice(0, MOST_LINES),
      ...(field ? [[], [label, ...this.#field.line(INSIDE - label.text.length)]] : []),
      ...this.#remark,
    ];
    cover(stage);
    const place = { left: "center", top: TOP, width: INSIDE + 4, height: lines.length + 5 };
    const frame = box(stage, { ...place, ...framed("plain", title) });
    lines.forEach((line, row) => put(frame, { left: 1, top: 1 + row }, line));
    const buttons = [
      [face({ label: submitLabel }), this.#submit],
      [face({ label: "Cancel" }, !field), cancel],
    ] as const;
    putRow(frame, { left: 1, bottom: 0 }, buttons);
    drawKeys(stage, [
      [field ? "enter" : "y", submitLabel.toLowerCase()],
      [field ? "esc" : "n", "cancel"],
    ]);
  }

  /** Typing is never doubled by accident, but a second Enter would take a suggestion unseen. */
  repeats(key: string): boolean {
    return this.prompt.field !== undefined && !(key === "Enter" && this.#field.suggested);
  }

  paste(text: string): void {
    this.#field.insert(
      text
        .split(/[\r\n\t]/)
        .filter(Boolean)
        .join(" "),
    );
  }

  key(key: string): Act | undefined {
    const { field, cancel } = this.prompt;
    if (key === "Esc") return cancel;
    if (!field) return { y: this.#submit, n: cancel, enter: cancel }[keyInPlace(key).toLowerCase()];
    if (key === "Enter") return this.#submit;
    if (key !== "Tab" || !field.complete) return () => this.#field.key(key);
    const { text, matches } = field.complete(this.#field.text);
    return () => {
      this.#field.set(text);
      this.#say(matches.length === 1 ? "" : matches.join(", ") || "Nothing matches.", "dim");
    };
  }

  readonly #submit = async (): Promise<void> =>
    this.#say((await this.prompt.submit(this.#field.text)) ?? "", "warn");

  #say(remark: string, style: Style): void {
    this.#remark = paragraph(remark.slice(0, INSIDE * MOST_LINES), INSIDE, style).slice(
      0,
      MOST_LINES,
    );
  }
}

/** How far some long work has come. */
export function drawProgress(stage: Element, text: string, share: number): void {
  const place = { left: "center", top: TOP, width: INSIDE + 4, height: 6, padding: 1 };
  const frame = box(stage, { ...place, ...framed("plain") });
  put(frame, {}, [{ text }]);
  putBar(frame, { top: 1 }, share);
}
