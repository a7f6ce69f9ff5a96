import { PokerDice } from "./poker-dice.js";
import { RecordFault, type Roll } from "./record.js";

/** A character that is no part of dice, their brackets, or what people put between them. */
export const NOT_DICE = /[^\d\s[\](){}/\\|;>,.:"`-]/u;

/** What may stand between rolls, surest first. Each takes in those before it. */
const BREAKS = ["/", "[|;>\\\\]", "\\t| {2}", " - ", ", ", ",", "[ -]"].map(
  (_, index, all) => new RegExp(all.slice(0, index + 1).join("|")),
);

/** Writes `[1 2 3 4] 6 / 1 2 3 4 5`. */
export function makeRolls(rolls: readonly Roll[]): string {
  return rolls
    .map(({ dice, held }) => dice.map((face, at) => (held[at] ? `[${face}]` : face)).join(" "))
    .join(" / ")
    .replaceAll("] [", " ");
}

/**
 * Reads rolls, parted by the surest break that leaves a whole hand in each. So a comma or a space
 * may stand between dice, between rolls, or after the round's `number`.
 */
export function parseRolls(text: string, number: number): Roll[] {
  for (const pattern of BREAKS) {
    const parts = split(text, pattern);
    if (parts.length > 1 && Number(digitsIn(parts[0]!)) === number) parts.shift();
    if (parts.every((part) => digitsIn(part).length === PokerDice.NUM_DICE))
      return parts.map(parseRoll);
  }
  // Some roll is not whole, and this will say which.
  return split(text, BREAKS[1]!).map(parseRoll);
}

function split(text: string, pattern: RegExp): string[] {
  const parts = text.split(pattern).filter((part) => /[\d[\](){}]/.test(part));
  return parts.length > 0 ? parts : [""];
}

function digitsIn(text: string): string {
  return text.replace(/\D/g, "");
}

function parseRoll(text: string, index: number): Roll {
  const name = `roll ${index + 1}`;
  const dice: number[] = [];
  const held: boolean[] = [];
  let holding = false;
  for (const char of text) {
    if ("[({})]".includes(char)) {
      if (holding === "[({".includes(char))
        throw new RecordFault(`the brackets in ${name} do not pair up`);
      holding = !holding;
    } else if ("123456".includes(char)) {
      dice.push(Number(char));
      held.push(holding);
    } else if ("0789".includes(char)) {
      throw new RecordFault(`${name} has a face of ${char}, but a die shows 1 to 6`);
    }
  }
  if (holding) throw new RecordFault(`a bracket in ${name} is not closed`);
  if (dice.length !== PokerDice.NUM_DICE) {
    throw new RecordFault(`${name} needs ${PokerDice.NUM_DICE} dice, but has ${dice.length}`);
  }
  return { dice, held };
}
