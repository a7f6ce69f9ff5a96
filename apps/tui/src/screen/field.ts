import { take, widthOf } from "../text/glyphs.js";
import type { Line } from "../text/span.js";

/** A line of text being typed. blessed's textbox reads the keys itself, and has no cursor to move. */
export class Field {
  #before: string;
  #after = "";
  /** The suggestion is still there, selected: typing replaces it. */
  suggested: boolean;

  constructor(suggestion = "") {
    [this.#before, this.suggested] = [suggestion, suggestion !== ""];
  }

  get text(): string {
    return this.#before + this.#after;
  }

  set(before: string, after = ""): void {
    [this.#before, this.#after, this.suggested] = [before, after, false];
  }

  insert(text: string): void {
    this.set((this.suggested ? "" : this.#before) + text, this.#after);
  }

  key(key: string): void {
    const [before, after] = [this.#before, this.#after];
    const [last = "", next = ""] = [[...before.slice(-2)].at(-1), [...after.slice(0, 2)][0]];
    const [head, tail] = [before.slice(0, before.length - last.length), after.slice(next.length)];
    if (key === "Left") this.set(head, last + after);
    else if (key === "Right") this.set(before + next, tail);
    else if (key === "Home" || key === "Ctrl+A") this.set("", this.text);
    else if (key === "End" || key === "Ctrl+E") this.set(this.text);
    else if (key === "Ctrl+U") this.set("");
    else if (key === "Backspace") this.set(this.suggested ? "" : head, after);
    else if (key === "Delete") this.set(before, tail);
    else if (key === "Space" || [...key].length === 1) this.insert(key === "Space" ? " " : key);
  }

  /** A long answer scrolls to keep the cursor in sight. */
  line(width: number): Line {
    const before = [...this.#before.slice(-2 * width)].slice(-width);
    while (widthOf(before.join("")) > width - 2) before.shift();
    const room = width - widthOf(before.join(""));
    const [cursor = " ", ...after] = take(this.#after.slice(0, 2 * width), room)[0];
    return [
      { text: before.join(""), style: this.suggested ? "chosen" : "plain" },
      { text: cursor, style: "chosen" },
      { text: after.join("") },
    ];
  }
}
