import { PassThrough } from "node:stream";
import { UNICODE, widthOf } from "../text/glyphs.js";
import type { Act } from "../text/span.js";
import { COLOURS } from "../text/theme.js";
import { blessed, type Element, type Screen } from "./blessed.js";
import { FILLER, HAS_COLOUR } from "./content.js";
import { actIn } from "./elements.js";

const { stdin, stdout } = process;
/** Reports of presses and the wheel. */
const MOUSE = "?1000";
/** Those, in SGR form: the default form cannot count past column 223. Then bracketed paste. */
const MODES = [MOUSE, "?1006", "?2004"];
/** The longest wait for an answer that would otherwise be typed into the shell. */
const ANSWER_MS = 1000;

/** blessed's screen, which redraws only the cells that change. */
export class Terminal {
  readonly #screen: Screen;
  #isSelectable = false;
  /** Set from a request for the terminal's status until it answers. */
  #onAnswer?: () => void;

  /** Takes over the terminal, and gives it back however the process ends. */
  constructor(readonly redraw: () => void) {
    assumeSize();
    stdout.on("resize", assumeSize);
    // blessed loses keys and clicks that share a chunk, and doubles Enter, so input.ts reads them.
    const options = { input: new PassThrough(), terminal: "xterm", termcap: true };
    const program = blessed.program(options);
    this.#screen = blessed.screen({ program, fullUnicode: true, forceUnicode: UNICODE }) as Screen;
    this.#screen.on("resize", redraw);
    this.#enter();
    process.prependListener("exit", () => this.#leave());
    process.on("SIGTSTP", this.suspend);
  }

  /** The last frame's, from the bottom up. */
  get #elements(): Element[] {
    return this.#screen.children as Element[];
  }

  /** Whether a frame is still on its way. Buffers between here and the screen would hide that. */
  get isBehind(): boolean {
    return this.#onAnswer !== undefined;
  }

  /** Asks for the terminal's status, which it gives once it has drawn all that was written. */
  ask(): void {
    if (!this.isBehind) stdout.write("\x1b[5n");
    this.#onAnswer ??= () => undefined;
  }

  readonly answered = (): void => {
    this.#onAnswer?.();
    this.#onAnswer = undefined;
  };

  async caughtUp(): Promise<void> {
    if (!this.isBehind) return;
    await new Promise<void>((resolve) => setTimeout((this.#onAnswer = resolve), ANSWER_MS));
  }

  /** Shows what `draw` puts in the window, in place of the last frame's elements. */
  show(draw: (window: Screen) => void): void {
    // A terminal wipes all of an emoji if half is covered, so blessed's record of the cells is no guide.
    if (this.#isSelectable || this.#elements.some(({ content }) => content.includes(FILLER)))
      this.wipe();
    if (this.#isSelectable) this.#screen.program.setMode(MOUSE);
    this.#isSelectable = false;
    for (const element of [...this.#elements]) element.detach();
    draw(this.#screen);
    this.#screen.render();
    this.#screen.program.flush();
  }

  /**
   * Writes lines over the frame, between its top and bottom rows, and leaves the mouse to the
   * terminal until the next. A long line is left to wrap, so that it is selected as one.
   */
  showSelectable(linesFor: (width: number) => string[]): void {
    const { program, cols, rows } = this.#screen;
    let room = rows - 4;
    const fitting = linesFor(cols).filter(
      (line) => (room -= Math.ceil(widthOf(line) / cols) || 1) >= 0,
    );
    const paint = HAS_COLOUR ? `\x1b[38;5;${COLOURS.text};48;5;${COLOURS.page}m` : "";
    this.#isSelectable = true;
    program.resetMode(MOUSE);
    program.flush();
    stdout.write(`\x1b[3;1H${paint}${fitting.join("\r\n")}\x1b[m`);
  }

  /** Clears the window, so that the next frame draws every cell. */
  readonly wipe = (): void => this.#screen.realloc();

  /** What a click on a cell does. The topmost element there decides. */
  actAt(x: number, y: number): Act | undefined {
    const element = this.#elements.findLast(
      ({ lpos: at }) => at && x >= at.xi && x < at.xl && y >= at.yi && y < at.yl,
    );
    return element && actIn(element, x, y);
  }

  /** Asks the terminal to put text on the clipboard, by OSC 52. It does not say whether it has. */
  copy(text: string): void {
    stdout.write(`\x1b]52;c;${Buffer.from(text).toString("base64")}\x07`);
  }

  /** Ctrl+Z. Raw mode keeps the terminal from stopping the job, so we do, and go on after `fg`. */
  readonly suspend = async (): Promise<void> => {
    if (process.platform === "win32") return;
    await this.caughtUp();
    this.#leave();
    process.off("SIGTSTP", this.suspend);
    process.kill(0, "SIGTSTP");
    process.on("SIGTSTP", this.suspend);
    this.#enter();
    // The window may have changed size meanwhile.
    process.emit("SIGWINCH", "SIGWINCH");
    this.redraw();
  };

  #enter(): void {
    stdin.setRawMode(true);
    this.#screen.enter();
    for (const mode of MODES) this.#screen.program.setMode(mode);
  }

  #leave(): void {
    try {
      for (const mode of MODES) this.#screen.program.resetMode(mode);
      this.#screen.leave();
      stdin.setRawMode(false);
    } catch {
      // The terminal has hung up, so there is nothing to restore.
    }
  }
}

/** A container or a serial line may give its size as 0 by 0. */
function assumeSize(): void {
  const size = (given: string | undefined, usual: number): number =>
    /^[1-9]\d{0,2}$/.test(given ?? "") ? Number(given) : usual;
  stdout.columns ||= size(process.env.COLUMNS, 80);
  stdout.rows ||= size(process.env.LINES, 24);
}
