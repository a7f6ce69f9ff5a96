import {
  CATEGORIES,
  makeRecord,
  parseRecord,
  PokerDice,
  ruleset,
  type GameRecord,
  type Roll,
  type Round,
} from "@poker-dice/core";
import { fingerprint } from "../base/fingerprint.js";
import { isFinished, isFirstAttempt, type SeededRecord } from "../base/game.js";
import { escapeForLink } from "./link.js";

// A finished game in a link's fragment. Links that have been sent must go on working, so this form
// never changes: "1", a digit for its flags, 4 characters from its id, the rounds, and 6 of check.
// A round is one character for its category and number of rolls, and three for each roll.
// A name may follow, as in "-Ana_20Li-3f2a", with 4 of check, and then "_rules_" and the ruleset, if
// that is not the assignment's. Whatever comes after that is ignored.

const VERSION = "1";
const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const HEAD = /^1([0-3])([a-f\d]{4})/;
const NAME = /^-(\w+)-([a-f\d]{4})/;
const RULES = /_rules_([a-f\d]{8})/;
const LINK_ID = "link-";
const HELD_BITS = PokerDice.NUM_DICE;
/** Longer than a game under any likely rules. */
const MAX_BODY = 400;

export type Unreadable = "damaged" | "other-rules";

export function makeFragment(record: SeededRecord, name: string): string {
  const { seed, hinted, rounds } = record;
  const body = `${VERSION}${(hinted ? 1 : 0) + (isFirstAttempt(record) ? 0 : 2)}${tagOf(record)}${rounds.map(makeRound).join("")}`;
  // A chat program may rewrite a percent sign, or end a link at any other punctuation.
  const letters = escapeForLink(name, /[^\w%]|_/g).replaceAll("%", "_");
  const rules = ruleset();
  return [
    body + checkOf(seed, body, rules),
    name && `-${letters}-${fingerprint(letters).slice(-4)}`,
    rules && `_rules_${rules}`,
  ].join("");
}

/** The game in a fragment, or why it cannot be had. */
export function parseFragment(
  seed: string,
  fragment: string,
): { record: SeededRecord; name: string } | Unreadable {
  const [start, flags, tag] = HEAD.exec(fragment) ?? [];
  if (!start) return "damaged";
  let at = start.length;
  const take = (count: number): number[] =>
    Array.from({ length: count }, () => DIGITS.indexOf(fragment[at++] ?? "?"));
  const rounds = Array.from({ length: PokerDice.NUM_ROUNDS }, (): Round => {
    const [head = 0] = take(1);
    const rolls = Array.from({ length: (head % PokerDice.MAX_ROLLS) + 1 }, () =>
      parseRoll(take(3)),
    );
    return { rolls, category: CATEGORIES[Math.floor(head / PokerDice.MAX_ROLLS)] };
  });
  const check = checkOf(seed, fragment.slice(0, at), ruleset());
  if (!fragment.startsWith(check, at))
    return isUnderOtherRules(seed, fragment) ? "other-rules" : "damaged";

  const headers = {
    seed,
    id: LINK_ID + tag,
    hinted: Number(flags) % 2 === 1,
    repeated: Number(flags) >= 2,
  };
  // The engine judges whether the moves are legal.
  const result = parseRecord(makeRecord({ ...headers, rounds }));
  if (!result.ok || !isFinished(result.record)) return "damaged";
  return { record: { ...result.record, seed }, name: parseName(fragment.slice(at + check.length)) };
}

/** Whether its check holds under the rules that it names. Those may give a game any length. */
function isUnderOtherRules(seed: string, fragment: string): boolean {
  const rules = RULES.exec(fragment)?.[1];
  const endsAt = (_: string, at: number): boolean =>
    fragment.startsWith(checkOf(seed, fragment.slice(0, at), rules), at);
  return rules !== ruleset() && [...fragment.slice(0, MAX_BODY)].some(endsAt);
}

/** What a link keeps of a game's id. */
export function tagOf({ id = "" }: Pick<GameRecord, "id">): string {
  return id.startsWith(LINK_ID) ? id.slice(LINK_ID.length) : fingerprint(id).slice(-4);
}

/** A name that has not come whole is no reason to refuse the game. */
function parseName(text: string): string {
  const [, letters = "", check] = NAME.exec(text) ?? [];
  try {
    return check === fingerprint(letters).slice(-4)
      ? decodeURIComponent(letters.replaceAll("_", "%"))
      : "";
  } catch {
    return "";
  }
}

function makeRound({ rolls, category }: Round): string {
  return (
    DIGITS[CATEGORIES.indexOf(category!) * PokerDice.MAX_ROLLS + rolls.length - 1]! +
    rolls.map(makeRoll).join("")
  );
}

function makeRoll({ dice, held }: Roll): string {
  const faces = dice.reduceRight((sum, face) => sum * 6 + face - 1, 0);
  const value = dice.reduce((sum, _, at) => sum + (held[at] ? 1 << at : 0), faces << HELD_BITS);
  return [12, 6, 0].map((shift) => DIGITS[(value >> shift) & 63]).join("");
}

function parseRoll(digits: readonly number[]): Roll {
  const value = digits.reduce((sum, digit) => sum * 64 + digit, 0);
  const dice = Array.from(
    { length: PokerDice.NUM_DICE },
    (_, at) => (Math.floor((value >> HELD_BITS) / 6 ** at) % 6) + 1,
  );
  return { dice, held: dice.map((_, at) => Boolean((value >> at) & 1)) };
}

function checkOf(seed: string, body: string, rules = ""): string {
  return fingerprint(`${seed} ${rules} ${body}`).slice(-6);
}
