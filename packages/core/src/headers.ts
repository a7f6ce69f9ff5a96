import { excerpt, RecordFault, type GameRecord } from "./record.js";
import { ruleset } from "./ruleset.js";
import { parseSeed } from "./seed.js";

export type Headers = Omit<GameRecord, "rounds">;

const NAMES = ["seed", "date", "hinted", "repeated"] as const;

/** Whether a header of this name means something to us. The rest are ignored. */
export function isKnownHeader(name: string): name is (typeof NAMES)[number] {
  return NAMES.some((known) => known === name);
}

/** Writes a `name: value` line for each header that is set. */
export function makeHeaderLines(headers: Headers): string[] {
  const { seed, date, hinted, repeated, id, corrected, guest } = headers;
  const values = {
    seed,
    date,
    hinted,
    repeated,
    "game-id": id,
    corrected,
    guest,
    ruleset: ruleset(),
  };
  return Object.entries(values).flatMap(([name, value]) =>
    value ? [`${name}: ${value === true ? "yes" : makeText(String(value))}`] : [],
  );
}

/** Reads a header that older files were free to use in their own way, if its value fits. */
export function parseLaterHeader(name: string, text: string): Headers {
  if (name === "game-id" && /^[\w-]{1,64}$/.test(text)) return { id: text };
  if (name === "corrected" && /^[1-9]\d?$/.test(text)) return { corrected: Number(text) };
  if (name === "guest" && (text === "file" || text === "link")) return { guest: text };
  return {};
}

/** Reads one header's value. A blank one sets nothing. */
export function parseHeader(name: (typeof NAMES)[number], written: string): Headers {
  const text = parseText(written);
  if (text === "") return {};
  if (name === "date") return { date: text };
  if (name === "seed") {
    const parsed = parseSeed(text);
    if (!parsed.ok) throw new RecordFault(parsed.cause);
    return { seed: parsed.seed };
  }
  if (/^(yes|true)$/i.test(text)) return { [name]: true };
  if (/^(no|false)$/i.test(text)) return {};
  throw new RecordFault(`${name} is yes or no, not ${excerpt(text)}`);
}

/** Quotes a value that would read back differently, or could steer a terminal that shows it. */
function makeText(text: string): string {
  if (!/^["\s]|\s$|[#\p{C}\u2028\u2029]/u.test(text)) return text;
  return JSON.stringify(text).replace(
    /[\u007f-\u009f\u2028\u2029]/g,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

function parseText(written: string): string {
  // Only a # that stands alone starts a comment here, so "lucky #7" is a seed.
  if (!written.startsWith('"')) return written.replace(/(^|\s)#(\s.*|$)/s, "").trim();
  try {
    return JSON.parse(/^("(?:[^"\\]|\\.)*")\s*(#.*)?$/s.exec(written)?.[1] ?? "") as string;
  } catch {
    throw new RecordFault(`cannot read the quoted value ${excerpt(written)}`);
  }
}
