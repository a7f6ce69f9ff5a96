import {
  commandForKey,
  menuCommand,
  startController,
  type Controller,
  type Start,
  type View,
} from "@poker-dice/controller";
import { makeHost } from "../host/host.js";
import { wrap } from "../text/glyphs.js";
import { Canvas, type Act } from "./canvas.js";
import { decodeInput, type Input } from "./input.js";
import { HEIGHT, WIDTH, type Layer, type Send } from "./layer.js";
import { MenuLayer } from "./menu-layer.js";
import { PageLayer } from "./page-layer.js";
import type { PromptLayer } from "./prompt-layer.js";
import { fieldPrompt, openPrompt, savePrompt } from "./prompts.js";
import { TableLayer } from "./table-layer.js";
import { Terminal } from "./terminal.js";

export function playOnScreen(start: Start): Promise<void> {
  return new App().run(start);
}

/** Stacks the layers, and hands each key and click to the right one. */
class App {
  #controller!: Controller;
  #terminal!: Terminal;
  #view!: View;
  #canvas = new Canvas(0, 0);
  #filePrompt?: PromptLayer;
  #fieldPrompt?: PromptLayer;

  readonly #send: Send = (command) => {
    // A menu works at any time, even over a prompt.
    if (command.type === "menu") this.#filePrompt = undefined;
    return this.#controller.send(command);
  };
  readonly #table = new TableLayer(this.#send);
  readonly #page = new PageLayer(this.#send);
  readonly #menu = new MenuLayer(this.#send);

  async run(start: Start): Promise<void> {
    const show = (prompt?: PromptLayer): void => void (this.#filePrompt = prompt);
    const host = makeHost({
      askToOpen: () => show(openPrompt(this.#send, show)),
      askToSave: (file) => show(savePrompt(file, this.#send, show)),
    });
    this.#controller = await startController(host, start);
    this.#terminal = new Terminal(() => this.#draw());
    this.#controller.subscribe((view) => this.#update(view));

    let queue = Promise.resolve();
    const feed = decodeInput((input) => {
      queue = queue.then(async () => {
        const view = this.#view;
        await this.#actFor(input)?.();
        // A command has drawn its own view, but may also have changed a prompt since.
        if (view === this.#view || this.#filePrompt || this.#fieldPrompt) this.#draw();
      });
    });
    process.stdin.setEncoding("utf8").on("data", feed);
    // The terminal has gone. Everything is saved already.
    for (const event of ["end", "error"]) process.stdin.on(event, () => process.exit(0));
  }

  #update(view: View): void {
    if (view.closed) process.exit(0);
    const { page } = (this.#view = view);
    if (!page) this.#page.forget();
    this.#fieldPrompt =
      page?.field &&
      (this.#fieldPrompt ?? fieldPrompt(page, page.field, this.#send, () => this.#view));
    this.#draw();
  }

  /** From the bottom up, without the menu. */
  #layers(): Layer[] {
    const base = this.#view.page && !this.#fieldPrompt ? this.#page : this.#table;
    const prompt = this.#filePrompt ?? this.#fieldPrompt;
    return prompt ? [base, prompt] : [base];
  }

  #fits(): boolean {
    return this.#terminal.width >= WIDTH && this.#terminal.height >= HEIGHT;
  }

  /** Where the canvas starts, centred in the terminal. */
  #corner(): [left: number, top: number] {
    return [
      (this.#terminal.width - this.#canvas.width) >> 1,
      (this.#terminal.height - this.#canvas.height) >> 1,
    ];
  }

  #draw(): void {
    const { width, height } = this.#terminal;
    if (this.#fits()) {
      this.#canvas = new Canvas(WIDTH, HEIGHT);
      for (const layer of [...this.#layers(), this.#menu]) layer.draw(this.#canvas, this.#view);
    } else {
      this.#canvas = new Canvas(width, height);
      const message = `This window is too small: Poker Dice needs ${WIDTH}x${HEIGHT}, and it is ${width}x${height}. Enlarge it, or press q and try --plain.`;
      wrap(message, Math.max(1, width)).forEach((line, y) => this.#canvas.put(0, y, line));
    }
    this.#terminal.show(this.#canvas, ...this.#corner());
  }

  #actFor(input: Input): Act | undefined {
    if (!("key" in input)) {
      const [left, top] = this.#corner();
      return this.#canvas.cells[input.y - top]?.[input.x - left]?.click;
    }
    const { key } = input;
    const quit = (): Promise<void> => this.#send(menuCommand("quit"));
    if (key === "Ctrl+C") return quit;
    if (key === "Ctrl+Z") return this.#terminal.suspend;
    // No move is made unseen.
    if (!this.#fits()) return key.toLowerCase() === "q" ? quit : undefined;

    const anywhere = key.startsWith("Ctrl+") && commandForKey(this.#view, key);
    if (anywhere) return () => (this.#menu.close(), this.#send(anywhere));
    return (
      this.#menu.key(key, this.#view) ??
      (this.#menu.isOpen ? undefined : this.#layers().at(-1)!.key(key, this.#view))
    );
  }
}
