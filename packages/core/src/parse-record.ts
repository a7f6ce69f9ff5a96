import { decodeText } from "./decode.js";
import { isKnownHeader, parseHeader, parseLaterHeader, type Headers } from "./headers.js";
import { PokerDice } from "./poker-dice.js";
import {
  excerpt,
  FORMAT_VERSION,
  MAX_RECORD_BYTES,
  RecordFault,
  type GameRecord,
  type Round,
} from "./record.js";
import { replayRound } from "./replay.js";
import { parseRoundLine, ROUND_NUMBER } from "./round-line.js";
import { ruleset } from "./ruleset.js";

/** A legal game, or the first fault in the text. */
export type RecordResult =
  | { readonly ok: true; readonly record: GameRecord }
  | {
      readonly ok: false;
      /** `newer-version` is a file that a later release may well read, and `other-rules` one from a build with other rules. */
      readonly reason: "invalid" | "newer-version" | "other-rules";
      readonly line: number;
      /** "line 4: roll 2 needs 5 dice, but has 4". It may quote the file, so treat it as text. */
      readonly message: string;
    };

const VERSION = /^poker[\s_-]*dice\s*v?(\d{1,3}(?:\.\d+)?)$/i;
const RULESET = /^ruleset\s*:\s*([\da-f]{8})\s*(#|$)/i;
const HEADER = /^(\p{L}[^:#]*):(.*)$/su;

/** Reads a `.dice` file, as text or bytes, and checks every move in it. It never throws. */
export function parseRecord(input: string | Uint8Array): RecordResult {
  if (input.length > MAX_RECORD_BYTES) {
    return refuse(1, `the file is over ${MAX_RECORD_BYTES / 1024} KiB, too large to be a game`);
  }
  const text = typeof input === "string" ? input : decodeText(input);
  if (text.includes("\0")) return refuse(1, "the file is binary, not text");
  if (text.trim() === "") return refuse(1, "the file is empty");

  const lines = text.split(/\r\n|\r|\n/).map((line) => line.trim());
  const versionLine = lines.findIndex((line) => VERSION.test(withoutComment(line)));
  const version = Number(VERSION.exec(withoutComment(lines[versionLine] ?? ""))?.[1]);
  if (version > FORMAT_VERSION) {
    const cause = `format ${version} is newer than this release reads; update Poker Dice`;
    return refuse(versionLine + 1, cause, "newer-version");
  }
  const rulesLine = lines.findIndex((line) => RULESET.test(line));
  const rules = RULESET.exec(lines[rulesLine] ?? "")?.[1]?.toLowerCase();
  if (rules !== ruleset()) {
    const cause = rules
      ? `this game was played under other rules (${rules}); open it in a build that has them`
      : `this game was played under the standard rules, and this build has others; open it in a standard build, or add "ruleset: ${ruleset()}" if it was played under these`;
    return refuse(Math.max(rulesLine, 0) + 1, cause, "other-rules");
  }
  const reader = new Reader();
  for (const [index, line] of lines.entries()) {
    try {
      if (index === versionLine) {
        if (version !== FORMAT_VERSION) throw new RecordFault(`there is no format ${version}`);
        reader.begun = true;
      } else if (index !== rulesLine) {
        reader.read(line, index < versionLine);
      }
    } catch (fault) {
      if (!(fault instanceof RecordFault)) throw fault;
      return refuse(index + 1, fault.message);
    }
  }
  if (!reader.begun) return refuse(1, "this is not a Poker Dice game: it has no rounds");
  return { ok: true, record: { ...reader.headers, rounds: reader.rounds } };
}

/** Sorts lines into title, headers and rounds. A line that may be a round is never skipped. */
class Reader {
  readonly #game = new PokerDice();
  readonly #seen = new Set<string>();
  readonly rounds: Round[] = [];
  headers: Headers = {};
  /** Something of ours has been read, so the title is over. */
  begun = false;

  read(line: string, aboveVersion: boolean): void {
    const content = withoutComment(line);
    if (content === "") return;
    const [, written, value = ""] = (!ROUND_NUMBER.test(line) && HEADER.exec(line)) || [];
    if (written !== undefined) return this.#readHeader(written.trim().toLowerCase(), value.trim());

    const isTitle = aboveVersion ? !hasMoves(content) : !this.begun && !resemblesRound(content);
    if (isTitle) return;
    const round = parseRoundLine(content, this.rounds.length + 1);
    replayRound(this.#game, round);
    this.rounds.push(round);
    this.begun = true;
  }

  #readHeader(name: string, value: string): void {
    if (this.rounds.length > 0) {
      throw new RecordFault(
        `${excerpt(`${name}:`)} is not a round; headers go above the rounds, and comments after #`,
      );
    }
    if (isKnownHeader(name)) {
      if (this.#seen.has(name)) throw new RecordFault(`${name} is given twice`);
      this.#seen.add(name);
      this.headers = { ...this.headers, ...parseHeader(name, value) };
      this.begun = true;
    } else if (hasMoves(name) || (/^[\d[]/.test(value) && hasMoves(withoutComment(value)))) {
      throw new RecordFault(
        `cannot tell whether ${excerpt(`${name}:`)} starts a header or a round`,
      );
    } else {
      this.headers = { ...this.headers, ...parseLaterHeader(name, withoutComment(value)) };
    }
  }
}

/** Five spaced faces, or packed ones with a bracket, a further roll or a category. */
function hasMoves(text: string): boolean {
  return /(?:[1-6][\s,[\]]{1,4}){4}[1-6]|[1-6]{5}\s?[=/]|[1-6]\[[1-6]|[1-6]\][1-6]/.test(text);
}

/** A wider net, for a file with no version line to end its title. Dates and times are not dice. */
function resemblesRound(text: string): boolean {
  const undated = text.replace(
    /\b\d{1,4}([-./])\d{1,2}\1\d{1,4}\b|\b\d\d?:\d\d\b|\b(19|20)\d\d\b/g,
    "",
  );
  return /^\d+[.)]\s*[\d[]|(?:\d[\s,[\]]{0,4}){4}|[\d\]]\s?=|=\s?[a-z][^=]*$/i.test(undated);
}

function withoutComment(line: string): string {
  return (line.split("#", 1)[0] ?? "").trim();
}

function refuse(
  line: number,
  cause: string,
  reason: "invalid" | "newer-version" | "other-rules" = "invalid",
): RecordResult {
  return { ok: false, reason, line, message: `line ${line}: ${cause}` };
}
