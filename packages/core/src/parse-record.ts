import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import { OUR_HEADER, Reader } from "./reader.js";
import { FORMAT_VERSION, MAX_RECORD_BYTES, RecordFault, type GameRecord } from "./record.js";
import { ruleset } from "./ruleset.js";
import { tidy } from "./typing.js";

/** A later release may well read a `newer-version`, and a build with other rules `other-rules`. */
type Reason = "invalid" | "newer-version" | "other-rules";

/** A legal game, or the first fault in the text. */
export type RecordResult =
  | { readonly ok: true; readonly record: GameRecord }
  | {
      readonly ok: false;
      readonly reason: Reason;
      readonly line: number;
      /** "line 4: roll 2 needs 5 dice, but has 4". It may quote the file, so treat it as text. */
      readonly message: string;
    };

const LINE_BREAK = /\r\n|[\n-\r\x85\u2028\u2029]/;
const VERSION = /^poker[\s_-]*dice\s*v?(\d{1,3}(?:\.\d+)?)\s*(?:#|$)/i;
const RULESET = /^ruleset\s*:\s*([\da-f]{8})\s*(?:#|$)/i;

/** Reads a `.dice` file, as text or bytes, and checks every move in it. It never throws. */
export function parseRecord(input: string | Uint8Array): RecordResult {
  if (input.length > MAX_RECORD_BYTES) {
    return refuse(1, `the file is over ${MAX_RECORD_BYTES / 1024} KiB, too large to be a game`);
  }
  const text = typeof input === "string" ? input : legacyHookDecode(input);
  if (text.includes("\0")) return refuse(1, "the file is binary, not text");
  if (text.trim() === "") return refuse(1, "the file is empty");
  if (text.startsWith("{\\rtf"))
    return refuse(1, "the file is rich text (RTF); save it as plain text");

  const written = text.split(LINE_BREAK);
  const lines = written.map(tidy);
  const version = find(lines, VERSION);
  const rules = find(lines, RULESET);
  const foreign = whyForeign(version, rules);
  if (foreign) return foreign;

  const lastHeader = lines.findLastIndex((line) => OUR_HEADER.test(line));
  const reader = new Reader(version !== undefined);
  for (const [index, line] of lines.entries()) {
    if (line === "" || index === version?.index || index === rules?.index) continue;
    try {
      const name = OUR_HEADER.exec(line)?.[1]?.toLowerCase();
      if (name) reader.readHeader(name, written[index]!.replace(/^.*?[:：]/, ""));
      else if (version && index < version.index) reader.read(line, "title");
      else reader.read(line, index < lastHeader ? "head" : "body");
    } catch (fault) {
      if (!(fault instanceof RecordFault)) throw fault;
      return refuse(index + 1, fault.message);
    }
  }

  const { record } = reader;
  if (!version && !record.seed && record.rounds.length === 0) {
    return refuse(1, "this is not a Poker Dice game: it has no rounds");
  }
  return { ok: true, record };
}

interface Found {
  readonly index: number;
  readonly value: string;
}

/** The first line that matches, and what the pattern caught there. */
function find(lines: readonly string[], pattern: RegExp): Found | undefined {
  const index = lines.findIndex((line) => pattern.test(line));
  return index < 0 ? undefined : { index, value: pattern.exec(lines[index]!)![1]!.toLowerCase() };
}

/** Refuses a file whose rounds are not ours to judge. */
function whyForeign(version?: Found, rules?: Found): RecordResult | undefined {
  const format = Number(version?.value);
  if (version && format > FORMAT_VERSION) {
    const cause = `format ${format} is newer than this release reads; update Poker Dice`;
    return refuse(version.index + 1, cause, "newer-version");
  }
  if (version && format < FORMAT_VERSION)
    return refuse(version.index + 1, `there is no format ${format}`);
  if (rules?.value === ruleset()) return undefined;
  const cause = rules
    ? `this game was played under other rules (${rules.value}); open it in a build that has them`
    : `this game was played under the standard rules; open it in a build that has them, or add the line "ruleset: ${ruleset()}" if it was played under this build's`;
  return refuse((rules?.index ?? 0) + 1, cause, "other-rules");
}

function refuse(line: number, cause: string, reason: Reason = "invalid"): RecordResult {
  return { ok: false, reason, line, message: `line ${line}: ${cause}` };
}
