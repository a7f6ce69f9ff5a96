import { excerpt, RecordFault, type GameRecord } from "./record.js";
import { ruleset } from "./ruleset.js";
import { parseSeed } from "./seed.js";
import { INVISIBLE } from "./typing.js";

export type Headers = Omit<GameRecord, "rounds">;

/** Writes a `name: value` line for each header that is set. */
export function makeHeaderLines(headers: Headers): string[] {
  const { seed, date, hinted, repeated, id, corrected, guest } = headers;
  const values = { seed, date, hinted, repeated, "game-id": id, corrected, guest };
  // A long number cannot be taken for dice.
  const finished = headers.finished?.toString().padStart(13, "0");
  return Object.entries({ ...values, finished, ruleset: ruleset() }).flatMap(([name, value]) =>
    value ? [`${name}: ${value === true ? "yes" : makeText(String(value))}`] : [],
  );
}

/** Reads `seed`, `date`, `hinted` or `repeated`. A blank value sets nothing. */
export function parseHeader(name: string, text: string): Headers {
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

/** Reads one of the other headers, if its value fits. A typed file may use the name in its own way. */
export function parseOptionalHeader(name: string, text: string): Headers | undefined {
  if (name === "game-id" && /^[\w-]{1,64}$/.test(text)) return { id: text };
  if (name === "corrected" && /^[1-9]\d?$/.test(text)) return { corrected: Number(text) };
  if (name === "finished" && /^\d{13}$/.test(text)) return { finished: Number(text) };
  return name === "guest" && (text === "file" || text === "link") ? { guest: text } : undefined;
}

/** Quotes a value that would read back differently, or could steer a terminal that shows it. */
function makeText(text: string): string {
  if (!/^["\s]|\s$|[#\p{C}\u2028\u2029]/u.test(text)) return text;
  return JSON.stringify(text).replace(
    /[\u007f-\u009f\u2028\u2029]/g,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** A header's value, out of its quotes or without its comment. */
export function parseText(written: string): string {
  const visible = written.replace(INVISIBLE, "").trim();
  // Only a # that stands alone starts a comment here, so "lucky #7" is a seed.
  if (!visible.startsWith('"')) return visible.replace(/(^|\s)#(\s.*|$)/s, "").trim();
  try {
    return JSON.parse(
      /^[^"]*("(?:[^"\\]|\\.)*")[\s\p{Cf}]*(#.*)?$/su.exec(written)?.[1] ?? "",
    ) as string;
  } catch {
    throw new RecordFault(`cannot read the quoted value ${excerpt(written)}`);
  }
}
