import { categoryIn, MAX_ROUND_LENGTH, ROUND_NUMBER } from "./round-line.js";

// Titles and unknown headers are skipped, and these nets see to it that no round goes with them.
// They only catch a line: it is then read as a round, or refused.

const DATES_AND_TIMES =
  /(?<!\d[-./:]?)(?:\d{4}([-./])\d\d?\1\d\d?|\d\d?([-./])\d\d?\2(?:\d\d){1,2}|\d\d?:\d\d(?::\d\d)?|(?:19|20)\d\d)(?![-./:]?\d)/g;
const OTHER_NUMERALS = /\b(?:one|two|three|four|five|six)\b(?! of a)|(?!\d)[\p{N}一二三四五六]/giu;
const FIVE_FACES = /(?<!\d)(?:[1-6][^\p{L}\d]{0,5}){4}[1-6](?!\d)/u;

/** Five spaced faces, or packed ones with a bracket, a further roll or a category. */
export function hasMoves(text: string): boolean {
  return /(?:[1-6][\s,[\]]{1,4}){4}[1-6]|[1-6]{5}\s?[=/]|[1-6][[\]][1-6]/.test(text);
}

/**
 * Whether a tidied line shows five faces in any way, or a category with numbers.
 * @param inHead Our own lines are still to come, so the number in "Room 12345" is only a number.
 */
export function mayHoldDice(line: string, inHead: boolean): boolean {
  const text = undated(line).replace(OTHER_NUMERALS, "1");
  const categories = countCategories(text);
  return (
    hasMoves(text) ||
    FIVE_FACES.test(inHead && !categories ? text.replace(/(?<=\p{L}:? )\d{5}\b/u, "") : text) ||
    count(text, /(?<!\d)[1-6](?!\d)/g) >= 5 ||
    (categories > 0 && (/=[^=]+$/.test(text) || categories + count(text, /\d/g) >= 4)) ||
    // "Sixes: 18", but not "Yahtzee 2026".
    (/\d/.test(line) && !/\b(19|20)\d\d\b/.test(line) && isCategory(line))
  );
}

/** A wider net, for mistyped rounds in a file with no version line to end its title. */
export function resemblesRound(line: string): boolean {
  const text = undated(line);
  return (
    (ROUND_NUMBER.test(text) && /^\s*[\d[]/.test(text.replace(ROUND_NUMBER, ""))) ||
    /(?:\d[\s,[\]()]{0,4}){4}|[\d\]]\s?=|=\s?[a-z][^=]*$/i.test(text)
  );
}

function undated(text: string): string {
  return text.replace(DATES_AND_TIMES, "");
}

function isCategory(line: string): boolean {
  return categoryIn(line.replace(/\d(?!['’]?s\b| ?(?:k|o[afk]))/gi, "")) !== undefined;
}

/** No category's name is longer than four words. */
function countCategories(text: string): number {
  const words = text.slice(0, MAX_ROUND_LENGTH).match(/[\p{L}\d'’]+/gu) ?? [];
  return words.filter((_, at) =>
    [1, 2, 3, 4].some((length) => categoryIn(words.slice(at, at + length).join(""))),
  ).length;
}

function count(text: string, pattern: RegExp): number {
  return text.match(pattern)?.length ?? 0;
}
