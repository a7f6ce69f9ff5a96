import { constants } from "node:os";
import {
  commandForKey,
  startController,
  type Controller,
  type Start,
  type View,
} from "@poker-dice/controller";
import { makeHost } from "../host/host.js";
import type { Element } from "./blessed.js";
import { box, HEIGHT, WIDTH, type Act, type Sends } from "./elements.js";
import { decodeInput, type Input } from "./input.js";
import { MenuBar } from "./menu-bar.js";
import { PageView } from "./page-view.js";
import type { Dialog } from "./dialog.js";
import { fieldPrompt, filePrompt } from "./prompts.js";
import { Table } from "./table.js";
import { Terminal } from "./terminal.js";

/** Stacks the layers, and hands each key and click to the right one. */
class App {
  #controller!: Controller;
  #terminal!: Terminal;
  #view!: View;
  #fits = true;
  #filePrompt?: Dialog;
  #fieldPrompt?: Dialog;

  readonly #sends: Sends = (command) => () => {
    // A menu works at any time, even over a prompt.
    this.#filePrompt = undefined;
    this.#menu.close();
    return this.#controller.send(command);
  };
  readonly #table = new Table(this.#sends);
  readonly #page = new PageView(this.#sends);
  readonly #menu: MenuBar = new MenuBar(this.#sends);

  async run(start: Start): Promise<void> {
    const show = (prompt?: Dialog): void => void (this.#filePrompt = prompt);
    const host = makeHost({
      askToOpen: (request) => show(filePrompt(request, this.#sends, show)),
      askToSave: (file) => show(filePrompt(file, this.#sends, show)),
    });
    this.#controller = await startController(host, start);
    for (const signal of ["SIGHUP", "SIGINT", "SIGQUIT", "SIGTERM"] as const)
      process.on(signal, () => process.exit(128 + constants.signals[signal]));
    this.#terminal = new Terminal(this.#draw);
    this.#controller.subscribe((view) => this.#update(view));

    let queue = Promise.resolve();
    const feed = decodeInput((input) => {
      queue = queue.then(async () => {
        const view = this.#view;
        await this.#actFor(input)?.();
        // A command has drawn its own view, but may also have changed a prompt since.
        if (view === this.#view || this.#prompt) this.#draw();
      });
    });
    process.stdin.setEncoding("utf8").on("data", feed);
    for (const event of ["end", "error"]) process.stdin.on(event, () => process.exit(0));
  }

  #update(view: View): void {
    if (view.closed) process.exit(0);
    const { page } = (this.#view = view);
    this.#page.follow(view);
    this.#fieldPrompt =
      page?.field && (this.#fieldPrompt ?? fieldPrompt(page, this.#sends, () => this.#view));
    this.#draw();
  }

  get #base(): Table | PageView {
    return this.#view.page && !this.#fieldPrompt ? this.#page : this.#table;
  }

  get #prompt(): Dialog | undefined {
    return this.#filePrompt ?? this.#fieldPrompt;
  }

  readonly #draw = (): void =>
    this.#terminal.show((window: Element) => {
      const [width, height] = [Number(window.width), Number(window.height)];
      this.#fits = width >= WIDTH && height >= HEIGHT;
      if (!this.#fits) {
        const content = `This window is too small: Poker Dice needs ${WIDTH}x${HEIGHT}, and it is ${width}x${height}. Enlarge it, or press q and try --plain.`;
        return void box(window, { content, wrap: true });
      }
      const stage = this.#base.draw(window, this.#view);
      this.#prompt?.draw(stage);
      this.#menu.draw(stage, this.#view);
    });

  #actFor(input: Input): Act | undefined {
    if (!("key" in input)) return this.#terminal.actAt(input.x, input.y);
    const [{ key }, view] = [input, this.#view];
    const quit = this.#sends({ type: "quit" });
    if (key === "Ctrl+C") return quit;
    if (key === "Ctrl+Z") return this.#terminal.suspend;
    // No move is made unseen.
    if (!this.#fits) return key.toLowerCase() === "q" ? quit : undefined;

    const anywhere = key.startsWith("Ctrl+") && commandForKey(view, key);
    if (anywhere) return this.#sends(anywhere);
    const below = this.#menu.isOpen ? undefined : (this.#prompt ?? this.#base);
    return this.#menu.key(key, view) ?? below?.key(key, view);
  }
}

export function playOnScreen(start: Start): Promise<void> {
  return new App().run(start);
}
