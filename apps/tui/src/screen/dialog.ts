import type { Completion } from "../host/complete-path.js";
import { joined, paragraph, type Act, type Line } from "../text/span.js";
import type { Style } from "../text/theme.js";
import type { Screen } from "./blessed.js";
import { button, cover, drawKeys, meter, pane, PANE_SIDES, type Layer } from "./elements.js";
import { Field } from "./field.js";
import { keyInPlace } from "./keyboards.js";

const WIDEST = 64;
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
  #remark?: { readonly text: string; readonly style: Style };

  constructor(readonly prompt: Prompt) {
    this.#field = new Field(prompt.field?.suggestion);
  }

  draw(screen: Screen): void {
    const { title, text, field, submitLabel, cancel } = this.prompt;
    const width = insideOf(screen);
    const prose = (words = "", style?: Style): Line[] =>
      paragraph(words.slice(0, width * MOST_LINES), width, style).slice(0, MOST_LINES);
    const label = { text: `${field?.label}: `, style: "bold" } as const;
    cover(screen);
    drawPopup(screen, title, [
      ...prose(text),
      ...(field ? [[], [label, ...this.#field.line(width - label.text.length)]] : []),
      ...prose(this.#remark?.text, this.#remark?.style),
      [],
      joined([
        button({ label: submitLabel }, undefined, this.#submit),
        button({ label: "Cancel" }, field ? undefined : "chosen", cancel),
      ]),
    ]);
    drawKeys(screen, [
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
      const found = matches.length === 1 ? "" : matches.join(", ") || "Nothing matches.";
      this.#remark = { text: found, style: "dim" };
    };
  }

  readonly #submit = async (): Promise<void> => {
    this.#remark = { text: (await this.prompt.submit(this.#field.text)) ?? "", style: "warn" };
  };
}

/** How far some long work has come. */
export function drawProgress(screen: Screen, text: string, share: number): void {
  drawPopup(screen, "", [[{ text }], meter(share, insideOf(screen))]);
}

function insideOf({ cols }: Screen): number {
  return Math.min(WIDEST, cols - 2 * PANE_SIDES);
}

function drawPopup(screen: Screen, title: string, lines: readonly Line[]): void {
  const [width, height] = [insideOf(screen) + PANE_SIDES, lines.length + 3];
  const place = { left: (screen.cols - width) >> 1, top: (screen.rows >> 1) - 7, width, height };
  pane(screen, { ...place, title, border: "key" }, [[], ...lines]);
}
