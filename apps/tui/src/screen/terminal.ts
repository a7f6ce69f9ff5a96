import { constants } from "node:os";

import Tput from "blessed/lib/tput.js";
import unicode from "blessed/lib/unicode.js";
import Screen from "blessed/lib/widgets/screen.js";
import { cellWidth } from "../text/glyphs.js";
import type { Style } from "../text/span.js";
import { BLANK, type Canvas } from "./canvas.js";

// blessed owns the screen and redraws only what changed. Every workaround for it is in this file.

const { stdin, stdout } = process;
/** Presses and the wheel, in SGR form: the default form cannot count past column 223. */
const MOUSE_ON = "\x1b[?1000h\x1b[?1006h";
const MOUSE_OFF = "\x1b[?1006l\x1b[?1000l";

/** All that blessed needs of a terminal. With no alternate character set, borders stay Unicode. */
const XTERM = {
  name: "xterm-256color",
  names: ["xterm-256color"],
  bools: {},
  numbers: { max_colors: 256 },
  strings: {
    change_scroll_region: "\x1b[%i%p1%d;%p2%dr",
    clear_screen: "\x1b[H\x1b[2J",
    cursor_address: "\x1b[%i%p1%d;%p2%dH",
    cursor_invisible: "\x1b[?25l",
    cursor_normal: "\x1b[?25h",
    enter_ca_mode: "\x1b[?1049h",
    exit_ca_mode: "\x1b[?1049l",
    restore_cursor: "\x1b8",
    save_cursor: "\x1b7",
  },
};

const [BOLD, INVERSE] = [1, 8];
const DEFAULT = 0x1ff;

/** blessed's cell attribute. Each colour is a mid-tone that reads on both black and white. */
function look(flags: number, ink = DEFAULT, paper = DEFAULT): number {
  return process.env.NO_COLOR
    ? (flags << 18) | (DEFAULT << 9) | DEFAULT
    : (flags << 18) | (ink << 9) | paper;
}

const LOOKS: Readonly<Record<Style, number>> = {
  plain: look(0),
  bold: look(BOLD),
  dim: look(0, 243),
  good: look(BOLD, 28),
  warn: look(BOLD, 166),
  hint: look(BOLD, 32),
  held: process.env.NO_COLOR ? look(INVERSE) : look(0, 16, 221),
  button: look(BOLD),
  chosen: look(BOLD | INVERSE),
};

export class Terminal {
  readonly #screen: Screen;
  readonly #redraw: () => void;

  /** Takes over the terminal, and gives it back however the process ends. */
  constructor(redraw: () => void) {
    this.#redraw = redraw;
    // blessed cannot read modern terminfo, and compiling a whole entry would slow every start.
    Tput.prototype.readTerminfo = () => XTERM;
    // Its table of widths is older than emoji.
    unicode.charWidth = cellWidth;
    this.#screen = new Screen({
      // It loses keys and clicks that share a chunk, and doubles Enter, so input.ts reads them.
      // This is how blessed marks an input that needs no listening to.
      input: { _blessedInput: 1 },
      output: stdout,
      terminal: XTERM.name,
      fullUnicode: true,
      forceUnicode: true,
    });
    this.#screen.on("resize", redraw);
    this.#enter();

    process.prependListener("exit", () => this.#leave());
    for (const signal of ["SIGHUP", "SIGINT", "SIGQUIT", "SIGTERM"] as const) {
      process.prependListener(signal, () => process.exit(128 + constants.signals[signal]));
    }
    process.on("SIGTSTP", this.suspend);
  }

  get width(): number {
    return this.#screen.cols;
  }

  get height(): number {
    return this.#screen.rows;
  }

  /** Shows a canvas, with its top left corner at the given cell. */
  show(canvas: Canvas, left: number, top: number): void {
    this.#screen.lines.forEach((line, y) => {
      const row = canvas.cells[y - top];
      line.forEach((target, x) => {
        const { char, style } = row?.[x - left] ?? BLANK;
        target[0] = LOOKS[style];
        target[1] = char;
      });
      line.dirty = true;
    });
    this.#screen.render();
    this.#screen.program.flush();
  }

  /** Ctrl+Z. Raw mode keeps the terminal from stopping the job, so we do, and go on after `fg`. */
  readonly suspend = (): void => {
    if (process.platform === "win32") return;
    this.#leave();
    process.off("SIGTSTP", this.suspend);
    process.kill(0, "SIGTSTP");
    process.on("SIGTSTP", this.suspend);
    this.#enter();
    // The window may have changed size meanwhile.
    process.emit("SIGWINCH", "SIGWINCH");
    this.#redraw();
  };

  #enter(): void {
    stdin.setRawMode(true);
    this.#screen.enter();
    this.#screen.program.flush();
    stdout.write(MOUSE_ON);
  }

  #leave(): void {
    try {
      stdout.write(MOUSE_OFF);
      this.#screen.leave();
      stdin.setRawMode(false);
    } catch {
      // The terminal has hung up, so there is nothing to restore.
    }
  }
}
