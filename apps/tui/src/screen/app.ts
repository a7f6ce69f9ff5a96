import {
  commandForKey,
  startController,
  type Controller,
  type Start,
  type View,
} from "@poker-dice/controller";
import { makeHost } from "../host/host.js";
import { lookAfter } from "../look-after.js";
import { drawProgress, type Dialog } from "./dialog.js";
import { box, WIDTH, type Act, type Layer, type Sends } from "./elements.js";
import { decodeInput, type Input } from "./input.js";
import { keyInPlace } from "./layouts.js";
import { MenuBar } from "./menu-bar.js";
import { PageView } from "./page-view.js";
import { fieldPrompt, filePrompt } from "./prompts.js";
import { MOVES_ABOUT, watchRepeats } from "./repeats.js";
import { ShareView } from "./share-view.js";
import { Table, tableHeight } from "./table.js";
import { Terminal } from "./terminal.js";

/** As in `less` and `vi`. */
const ARROWS: Readonly<Record<string, string>> = { j: "Down", k: "Up" };

/** A terminal does not say whether it has taken a text. */
const OFFERED = "Offered to the clipboard. If nothing pastes, select the lines above.";

export function playOnScreen(start: Start): Promise<void> {
  return new App().run(start);
}

/** Stacks the layers, and hands each key and click to the right one. */
class App {
  #controller!: Controller;
  #terminal?: Terminal;
  #view!: View;
  /** Ends the game where nobody can be asked about unsaved play. */
  #leave!: Act;
  #fits = true;
  /** The last key that counted, unless it was one that may repeat. */
  #guarded?: string;
  #filePrompt?: Dialog;
  #fieldPrompt?: Dialog;
  #progress?: [text: string, share: number];

  readonly #sends: Sends = (command) => () => {
    // A menu works at any time, even over a prompt.
    this.#filePrompt = undefined;
    this.#menu.close();
    return this.#controller.send(command);
  };
  readonly #table = new Table(this.#sends);
  readonly #page = new PageView(this.#sends);
  readonly #share = new ShareView(this.#sends);
  readonly #menu: MenuBar = new MenuBar(this.#sends);

  async run(start: Start): Promise<void> {
    const show = (prompt?: Dialog): void => void (this.#filePrompt = prompt);
    const host = makeHost({
      askToOpen: (request) => show(filePrompt(request, this.#sends, show)),
      askToSave: (file) => show(filePrompt(file, this.#sends, show)),
      shareWays: ["copy"],
      askToShare: (text) => {
        this.#terminal?.copy(text);
        void this.#controller.send({ type: "tell", text: OFFERED });
      },
      showProgress: (...progress) => ((this.#progress = progress), this.#draw()),
    });
    this.#controller = await startController(host, start);
    const lastTry = lookAfter(this.#controller);
    this.#leave = () => lastTry().then(() => process.exit(0));
    this.#terminal = new Terminal(this.#draw);
    this.#controller.subscribe((view) => this.#update(view));

    let queue = Promise.resolve();
    const arrived = watchRepeats();
    const feed = decodeInput((input) => {
      const isMeant = arrived(input);
      queue = queue.then(() => this.#take(input, isMeant));
    });
    process.stdin
      .setEncoding("utf8")
      .on("data", feed)
      .on("end", this.#leave)
      .on("error", this.#leave);
  }

  async #take(typed: Input, isMeant: () => Promise<boolean>): Promise<void> {
    const input = "key" in typed ? { key: this.#meaningOf(typed.key) } : typed;
    const repeats = "key" in input && this.#repeats(input.key);
    // A key that has just made a move is not set free by what that has put under it.
    const isGuarded = "key" in input && input.key === this.#guarded && this.#top === this.#table;
    const free = "paste" in input || (repeats && !isGuarded);
    if (!free && !(await isMeant())) return;
    this.#guarded = "key" in input && !repeats ? input.key : undefined;
    const view = this.#view;
    await this.#actFor(input)?.();
    // A command has drawn its own view, but may also have changed a prompt since.
    if (view === this.#view || this.#prompt) this.#draw();
  }

  /** In a prompt a character is text. Anywhere else it goes by its place. */
  #meaningOf(typed: string): string {
    if (this.#top === this.#prompt) return typed;
    const key = keyInPlace(typed);
    return ARROWS[key.toLowerCase()] ?? key;
  }

  #repeats(key: string): boolean | undefined {
    const closes = key === "Esc" && this.#top !== this.#table;
    return MOVES_ABOUT.test(key) || closes || this.#top.repeats?.(key, this.#view);
  }

  #update(view: View): void {
    if (view.closed) process.exit(0);
    const { page } = (this.#view = view);
    this.#progress = undefined;
    this.#page.follow(view);
    this.#fieldPrompt =
      page?.field && (this.#fieldPrompt ?? fieldPrompt(page, this.#sends, () => this.#view));
    this.#draw();
  }

  get #base(): Table | PageView | ShareView {
    if (!this.#view.page || this.#fieldPrompt) return this.#table;
    return this.#view.pages.at(-1)?.kind === "share" ? this.#share : this.#page;
  }

  get #prompt(): Dialog | undefined {
    return this.#filePrompt ?? this.#fieldPrompt;
  }

  get #top(): Layer {
    return this.#menu.isOpen ? this.#menu : (this.#prompt ?? this.#base);
  }

  readonly #draw = (): void => {
    this.#terminal?.show((window) => {
      const [width, height] = [Number(window.width), Number(window.height)];
      const needed = tableHeight(this.#view);
      this.#fits = width >= WIDTH && height >= needed;
      if (!this.#fits) {
        const content = `This window is too small: Poker Dice needs ${WIDTH}x${needed}, and it is ${width}x${height}. Enlarge it, or press q and try --plain.`;
        return void box(window, { content, wrap: true });
      }
      const stage = this.#base.draw(window, this.#view);
      this.#prompt?.draw(stage);
      this.#menu.draw(stage, this.#view);
      if (this.#progress) drawProgress(stage, ...this.#progress);
    });
    if (this.#terminal && this.#fits && this.#top === this.#share)
      this.#terminal.showSelectable(this.#share.lines(this.#view));
  };

  #actFor(input: Input): Act | undefined {
    const [view, top, prompt] = [this.#view, this.#top, this.#prompt];
    if ("x" in input) return this.#terminal?.actAt(input.x, input.y) ?? this.#menu.close;
    if ("paste" in input) return top === prompt ? () => prompt.paste(input.paste) : undefined;

    const { key } = input;
    if (key === "Ctrl+L") return this.#terminal?.wipe;
    if (key === "Ctrl+Z") return this.#terminal?.suspend;
    // No move is made unseen, and no question asked.
    if (!this.#fits) return /^(q|Ctrl\+C)$/i.test(key) ? this.#leave : undefined;
    if (key === "Ctrl+C")
      return this.#sends({ type: "quit", sure: view.pages.at(-1)?.kind === "unsaved" });
    const anywhere = key.startsWith("Ctrl+") && commandForKey(view, key);
    return anywhere ? this.#sends(anywhere) : (this.#menu.key(key, view) ?? top.key(key, view));
  }
}
