import { parseCategory, type Category } from "./categories.js";
import { excerpt, RecordFault, type Round } from "./record.js";
import { makeRolls, NOT_DICE, parseRolls } from "./rolls.js";
import { withoutComment } from "./typing.js";

/** `3.`, `3)`, `3rd:`, `R3` or `Round #3:` at the start of a line. `3.1.6.6.6` is dice. */
export const ROUND_NUMBER =
  /^(?:(?:round|turn|rnd|rd?)[\s.#]*(\d\d?)(?!\d)\s?[.):]?|0*(\d\d?)(?:(?:st|nd|rd|th)(?: round| turn)?\b[.):]?|\s?[.):](?!\d[.:][\d[(])\)?))/i;

const POINTS = /(?:\bfor )?(\d+) ?(?:p|pts?|points?)?[^\p{L}\d]*$/iu;
const CATEGORY_FIRST = /^(\s*\d?[ '’-]?\p{L}[^\d[({]*)([^=]*)(.*)/u;
/** Where the category starts when no `=` says so. The digit of `6s` and `3 of a kind` is its own. */
const CATEGORY_START = /=|[1-6]['’]?s\b|[3-5][ -]?(?:k|o[afk]|x\b)|\p{L}/iu;
export const MAX_ROUND_LENGTH = 200;

/** Writes `2. [1 2 3 4] 6 / 1 2 3 4 5 = large-straight`. */
export function makeRoundLine({ rolls, category }: Round, number: number): string {
  return `${number}. ${makeRolls(rolls)}${category ? ` = ${category}` : ""}`;
}

/**
 * Reads the tidied line for round `number`, and any points written on it.
 * Whether its moves are legal is for the engine to say.
 */
export function parseRoundLine(line: string, number: number): { round: Round; points?: number } {
  const label = ROUND_NUMBER.exec(line);
  if (label && Number(label[1] ?? label[2]) !== number) {
    throw new RecordFault(
      `expected round ${number}, but this line is numbered ${excerpt(label[0])}`,
    );
  }
  const text = withoutComment(line.slice(label?.[0].length)).replace(/\bthen\b/gi, "/");
  if (text.length > MAX_ROUND_LENGTH) throw new RecordFault("this line is too long to be a round");

  const [moves, scoring] = splitScoring(text);
  const unread = moves.search(NOT_DICE);
  if (unread >= 0) {
    throw new RecordFault(
      `cannot read ${excerpt(moves.slice(unread))} as dice; a round looks like "1 1 [6 6 6] / 2 5 6 6 6 = sixes"`,
    );
  }
  const rolls = parseRolls(moves, number);
  if (scoring === undefined) return { round: { rolls } };

  const points = POINTS.exec(scoring);
  const category = categoryIn(scoring.slice(0, points?.index));
  if (category)
    return { round: { rolls, category }, points: points ? Number(points[1]) : undefined };
  throw new RecordFault(
    scoring.trim() ? `${excerpt(scoring)} is not a category` : 'no category follows "="',
  );
}

/** The category that a text names, whatever signs stand around it. */
export function categoryIn(text: string): Category | undefined {
  return parseCategory(text.replace(/[^\p{L}\p{N}]/gu, ""));
}

/** Parts the dice from the category and its points. The category may come first or last. */
function splitScoring(text: string): [moves: string, scoring?: string] {
  const [, name = "", moves = "", points = ""] = CATEGORY_FIRST.exec(text) ?? [];
  if (name && categoryIn(name)) return [moves, name + points];

  const equals = text.indexOf("=");
  const start = text.search(CATEGORY_START);
  if (equals >= 0 && !/\p{L}[^\p{L}]*=[^\p{L}]*\d+\D*$/u.test(text.slice(start))) {
    return [text.slice(0, equals), text.slice(equals + 1)];
  }
  // Words are a category only after dice. The bracket of "(sixes)" is not the dice's.
  const before = text.slice(0, Math.max(start, 0));
  return /\d/.test(before) ? [before.replace(/[[(]$/, ""), text.slice(start)] : [text];
}
