import {
  boundKey,
  commandForKey,
  startController,
  type Command,
  type Controller,
  type Start,
  type View,
} from "@poker-dice/controller";
import { makeHost } from "../host/host.js";
import { guardShutdown } from "../shutdown.js";
import { paragraph, type Act } from "../text/span.js";
import { now } from "./clock.js";
import { drawProgress, type Dialog } from "./dialog.js";
import { box, type Layer } from "./elements.js";
import { decodeInput, type Input } from "./input.js";
import { keyInPlace } from "./keyboards.js";
import { LEAST_WIDTH, leastHeight } from "./layout.js";
import { MenuBar } from "./menu-bar.js";
import { frameAt, type Frame } from "./motion.js";
import { PageView } from "./page-view.js";
import { fieldPrompt, filePrompt } from "./prompts.js";
import { MOVES_ABOUT, watchRepeats } from "./repeats.js";
import { ShareView } from "./share-view.js";
import { Table } from "./table.js";
import { Terminal } from "./terminal.js";

const FRAME_MS = 30;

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
  #leave!: () => Promise<void>;
  #fits = true;
  /** The last key that counted, unless it was one that may repeat. */
  #guarded?: string;
  #filePrompt?: Dialog;
  #fieldPrompt?: Dialog;
  #progress?: [text: string, share: number];
  /** The change that is being drawn: when it came, and the score before it. */
  #change = { at: -Infinity, before: 0 };
  #nextFrame?: NodeJS.Timeout;

  readonly #send = (command: Command): Promise<void> => {
    // A menu works at any time, even over a prompt.
    this.#filePrompt = undefined;
    this.#menu.close();
    return this.#controller.send(command);
  };
  readonly #table = new Table();
  readonly #page = new PageView();
  readonly #share = new ShareView();
  readonly #menu = new MenuBar();

  async run(start: Start): Promise<void> {
    const show = (prompt?: Dialog): void => void (this.#filePrompt = prompt);
    const host = makeHost({
      askToOpen: (request) => show(filePrompt(request, this.#send, show)),
      askToSave: (file) => show(filePrompt(file, this.#send, show)),
      shareWays: ["copy"],
      askToShare: (text) => {
        this.#terminal?.copy(text);
        void this.#controller.send({ type: "tell", text: OFFERED });
      },
      showProgress: (...progress) => ((this.#progress = progress), this.#draw()),
    });
    this.#controller = await startController(host, start);
    const lastTry = guardShutdown(this.#controller);
    this.#leave = () => lastTry().then(() => this.#exit());
    this.#terminal = new Terminal(this.#draw);
    this.#controller.subscribe((view) => this.#update(view));

    let queue = Promise.resolve();
    const arrived = watchRepeats();
    const feed = decodeInput((input) => {
      const isMeant = arrived(input);
      queue = queue.then(() => this.#take(input, isMeant));
    }, this.#terminal.answered);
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
    if (view.closed) return;
    // Whatever is in flight lands.
    this.#change.at = -Infinity;
    const act = this.#actFor(input);
    await (typeof act === "object" ? this.#send(act) : act?.());
    // A command has drawn its own view, but may also have changed a prompt since.
    if (view === this.#view || this.#prompt) this.#draw();
  }

  /** In a prompt a character is text. Elsewhere it goes by its place, and only a menu takes an unbound key. */
  #meaningOf(typed: string): string {
    if (this.#top === this.#prompt && [...typed].length === 1) return typed;
    const key = keyInPlace(typed);
    return boundKey(key, true) ?? (this.#top === this.#base ? "" : key);
  }

  #repeats(key: string): boolean | undefined {
    const closes = key === "Esc" && this.#top !== this.#table;
    return MOVES_ABOUT.test(key) || closes || this.#top.repeats?.(key, this.#view);
  }

  async #exit(): Promise<void> {
    await this.#terminal?.caughtUp();
    process.exit(0);
  }

  #update(view: View): void {
    const { page, late, closed } = view;
    const last = this.#view as View | undefined;
    // A view that only adds to the last leaves its motion running.
    if (late === undefined) this.#change = { at: now(), before: (last ?? view).card.total };
    this.#view = last && late !== undefined ? { ...view, happened: last.happened } : view;
    if (closed) return void this.#exit();
    this.#progress = undefined;
    this.#page.follow(view);
    this.#fieldPrompt =
      page?.field && (this.#fieldPrompt ?? fieldPrompt(page, this.#send, () => this.#view));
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

  get #frame(): Frame {
    return frameAt(this.#view, this.#change.before, now() - this.#change.at);
  }

  readonly #draw = (): void => {
    const [terminal, view] = [this.#terminal, this.#view];
    if (!terminal) return;
    const frame = this.#frame;
    terminal.show((screen) => {
      const [{ cols, rows }, needed] = [screen, leastHeight(view.card)];
      this.#fits = cols >= LEAST_WIDTH && rows >= needed;
      if (!this.#fits) {
        const text = `This window is too small: Poker Dice needs ${LEAST_WIDTH}x${needed}, and it is ${cols}x${rows}. Enlarge it, or press q and try --plain.`;
        return box(screen, { width: cols, height: rows }, paragraph(text, Math.max(2, cols)));
      }
      this.#base.draw(screen, view, frame);
      this.#prompt?.draw(screen);
      this.#menu.draw(screen, view, frame.total);
      if (this.#progress) drawProgress(screen, ...this.#progress);
    });
    if (this.#fits && this.#top === this.#share)
      terminal.showSelectable((width) => this.#share.lines(view, width));
    clearTimeout(this.#nextFrame);
    if (!frame.isMoving) return;
    terminal.ask();
    this.#drawAfter(frame);
  };

  /** On a slow line a frame is skipped, unless it is the one in which the dice land or all ends. */
  #drawAfter(shown: Frame): void {
    this.#nextFrame = setTimeout(() => {
      const { isMoving, tumble } = this.#frame;
      const lands = shown.tumble !== undefined && tumble === undefined;
      if (this.#terminal!.isBehind && isMoving && !lands) this.#drawAfter(shown);
      else this.#draw();
    }, FRAME_MS);
  }

  #actFor(input: Input): Act | undefined {
    const [view, top, prompt] = [this.#view, this.#top, this.#prompt];
    if ("x" in input) return this.#terminal?.actAt(input.x, input.y) ?? this.#menu.close;
    if ("paste" in input) return top === prompt ? () => prompt.paste(input.paste) : undefined;

    const { key } = input;
    if (key === "Ctrl+L") return this.#terminal?.wipe;
    if (key === "Ctrl+Z") return this.#terminal?.suspend;
    // No move is made unseen, and no question asked.
    if (!this.#fits) return /^(Q|Ctrl\+C)$/.test(key) ? this.#leave : undefined;
    if (key === "Ctrl+C") return { type: "quit", sure: view.pages.at(-1)?.kind === "unsaved" };
    const anywhere = key.startsWith("Ctrl+") && commandForKey(view, key);
    return anywhere || (this.#menu.key(key, view) ?? top.key(key, view));
  }
}
