import { now } from "./clock.js";
import { keyInPlace } from "./keyboards.js";

/** A key, named as menus show it ("r", "Space", "Ctrl+N", "Up"), a left click at a cell, or a paste. */
export type Input =
  | { readonly key: string }
  | { readonly x: number; readonly y: number }
  | { readonly paste: string };

const ESC = "\x1b";
const [PASTE_START, PASTE_END] = [`${ESC}[200~`, `${ESC}[201~`];
const STATUS_OK = `${ESC}[0n`;
/** How long a lone Escape waits to see whether it starts a sequence. */
const ESCAPE_MS = 40;
/** Half a sequence or a paste is waited for longer: its tail must not be read as keys. */
const TAIL_MS = 5000;
/** Over a slow line, what was taken for Esc may turn out this much later to have had a tail. */
const LATE_MS = 1000;

const CONTROLS: Readonly<Record<string, string>> = {
  "\r": "Enter",
  "\n": "Enter",
  "\t": "Tab",
  " ": "Space",
  "\x7f": "Backspace",
  "\b": "Backspace",
  [ESC]: "Esc",
};
const SEQUENCES: Readonly<Record<string, string>> = {
  A: "Up",
  B: "Down",
  C: "Right",
  D: "Left",
  H: "Home",
  F: "End",
  M: "Enter",
  Z: "Shift+Tab",
  "1~": "Home",
  "7~": "Home",
  "4~": "End",
  "8~": "End",
  "3~": "Delete",
  "5~": "PageUp",
  "6~": "PageDown",
  "21~": "F10",
};

/**
 * What may follow an Escape, whole or cut short: an old-style mouse report, a function key of the
 * Linux console, a CSI or SS3 sequence, or Alt+F.
 */
const AFTER_ESCAPE = /^(?:\[M[^]{0,3}|\[\[[A-E]?|[[O][0-?]*[@-~]?|[fFаАب])/;
const UNFINISHED = /^(?:\[M[^]{0,2}|\[\[|[[O][0-?]*)?$/;

/**
 * Returns a function to feed the terminal's input to, however it is split into chunks.
 * @param answered Told of each answer to a request for the terminal's status.
 */
export function decodeInput(
  emit: (input: Input) => void,
  answered: () => void,
): (chunk: string) => void {
  let pending = "";
  let previous = "";
  /** When a lone Escape was passed on as Esc, if nothing has come since. */
  let escapedAt = -Infinity;
  /** What is pending starts with that Escape's tail. Esc may have changed the screen, so it is dropped. */
  let isLate = false;
  let timer: NodeJS.Timeout | undefined;
  const wait = (ms: number): void => void (timer = setTimeout(() => drain(true), ms));

  function pass(input?: Input): void {
    if (input && !isLate) emit(input);
    isLate = false;
  }

  function drain(waited: boolean): void {
    while (pending !== "") {
      if (pending.startsWith(PASTE_START)) {
        const end = pending.indexOf(PASTE_END);
        if (end < 0 && !waited) return wait(TAIL_MS);
        pass({ paste: pending.slice(PASTE_START.length, end < 0 ? undefined : end) });
        pending = end < 0 ? "" : pending.slice(end + PASTE_END.length);
        continue;
      }
      let token = String.fromCodePoint(pending.codePointAt(0)!);
      if (token === ESC) {
        const rest = pending.slice(1);
        if (UNFINISHED.test(rest) && !waited) return wait(rest === "" ? ESCAPE_MS : TAIL_MS);
        token += AFTER_ESCAPE.exec(rest)?.[0] ?? "";
        if (rest === "") escapedAt = now();
      }
      pending = pending.slice(token.length);
      if (token === STATUS_OK) answered();
      pass(token === "\n" && previous === "\r" ? undefined : inputOf(token));
      previous = token;
    }
  }

  return (chunk) => {
    clearTimeout(timer);
    if (/^[[O]/.test(chunk) && now() - escapedAt < LATE_MS) [pending, isLate] = [ESC, true];
    escapedAt = -Infinity;
    pending += chunk;
    drain(false);
  };
}

function inputOf(token: string): Input | undefined {
  const control = CONTROLS[token];
  if (control) return { key: control };
  if (!token.startsWith(ESC))
    return { key: token < " " ? `Ctrl+${String.fromCharCode(token.charCodeAt(0) + 64)}` : token };
  const sequence = token.slice(1);
  if (keyInPlace(sequence).toLowerCase() === "f") return { key: "Alt+F" };
  if (sequence.startsWith("[M"))
    return mouseInput([...sequence.slice(2)].map((char) => char.charCodeAt(0) - 32));
  if (/^\[<.*M$/.test(sequence)) return mouseInput(sequence.slice(2, -1).split(";").map(Number));
  const key = SEQUENCES[sequence.slice(1)];
  return key ? { key } : undefined;
}

/** Only the left button's press and the wheel count. */
function mouseInput([button, column, row]: number[]): Input | undefined {
  if (button === 64 || button === 65) return { key: button === 64 ? "WheelUp" : "WheelDown" };
  return button === 0 && column && row ? { x: column - 1, y: row - 1 } : undefined;
}
