import {
  CATEGORIES,
  makeRecord,
  parseRecord,
  PokerDice,
  ruleset,
  type Roll,
  type Round,
} from "@poker-dice/core";
import { isFinished, type SeededRecord } from "../base/game.js";
import { fingerprint } from "../store/names.js";

// A finished game in a link's fragment. Links that have been sent must go on working, so this form
// never changes: "1", a digit for its flags, 4 characters from its id, the rounds, and 6 of check.
// A round is one character for its category and number of rolls, and three for each roll.

const VERSION = "1";
const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const FORM = /^1([0-3])([a-f\d]{4})([\w-]{1,300})([a-f\d]{6})$/;
const HELD_BITS = PokerDice.NUM_DICE;

export function makeFragment({ seed, id = "", hinted, repeated, rounds }: SeededRecord): string {
  const body = `${VERSION}${(hinted ? 1 : 0) + (repeated ? 2 : 0)}${fingerprint(id).slice(-4)}${rounds.map(makeRound).join("")}`;
  return body + checkOf(seed, body);
}

/** The game in a fragment, unless that has been cut short or altered, or is for other dice or rules. */
export function parseFragment(seed: string, fragment: string): SeededRecord | undefined {
  const [, flags, tag, moves = "", check] = FORM.exec(fragment) ?? [];
  if (check !== checkOf(seed, fragment.slice(0, -6))) return undefined;
  const digits = [...moves].map((char) => DIGITS.indexOf(char));
  const rounds: Round[] = [];
  while (digits.length > 0) {
    const head = digits.shift()!;
    const rolls = Array.from({ length: (head % PokerDice.MAX_ROLLS) + 1 }, () =>
      parseRoll(digits.splice(0, 3)),
    );
    rounds.push({ rolls, category: CATEGORIES[Math.floor(head / PokerDice.MAX_ROLLS)] });
  }
  const headers = {
    seed,
    id: `link-${tag}`,
    hinted: Number(flags) % 2 === 1,
    repeated: Number(flags) >= 2,
  };
  // The engine judges whether the moves are legal.
  const result = parseRecord(makeRecord({ ...headers, rounds }));
  return result.ok && isFinished(result.record) ? { ...result.record, seed } : undefined;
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

function checkOf(seed: string, body: string): string {
  return fingerprint(`${seed} ${ruleset() ?? ""} ${body}`).slice(-6);
}
