import { parseCategory } from "./categories.js";
import { PokerDice } from "./poker-dice.js";
import { excerpt, RecordFault, type Roll, type Round } from "./record.js";

/** `3.`, `3)`, `3:` or `Round 3:` at the start of a line. */
export const ROUND_NUMBER = /^(?:round\s*)?(\d+)\s?[.):]/i;

/** Writes `2. [1 2 3 4] 6 / 1 2 3 4 5 = large-straight`. */
export function makeRoundLine({ rolls, category }: Round, number: number): string {
  return `${number}. ${rolls.map(makeRoll).join(" / ")}${category ? ` = ${category}` : ""}`;
}

function makeRoll({ dice, held }: Roll): string {
  return dice
    .map((face, position) => (held[position] ? `[${face}]` : face))
    .join(" ")
    .replaceAll("] [", " ");
}

/** Reads the line for round `number`. Whether its moves are legal is for the engine to say. */
export function parseRoundLine(line: string, number: number): Round {
  const written = ROUND_NUMBER.exec(line);
  if (written && Number(written[1]) !== number) {
    throw new RecordFault(
      `expected round ${number}, but this line is numbered ${excerpt(written[0])}`,
    );
  }
  const [moves = "", ...names] = line.slice(written?.[0].length).split("=");
  const rolls = moves.split("/").map((roll, index) => parseRoll(roll, `roll ${index + 1}`));
  if (names.length === 0) return { rolls };

  const name = names.join("=");
  const category = parseCategory(name);
  if (category) return { rolls, category };
  throw new RecordFault(
    name.trim() ? `${excerpt(name)} is not a category` : 'no category follows "="',
  );
}

function parseRoll(text: string, name: string): Roll {
  const dice: number[] = [];
  const held: boolean[] = [];
  let holding = false;
  for (const { 0: char, index } of text.matchAll(/[^\s,]/gu)) {
    if (char === "[" || char === "]") {
      if (holding === (char === "["))
        throw new RecordFault(`the brackets in ${name} do not pair up`);
      holding = !holding;
    } else if (/[1-6]/.test(char)) {
      dice.push(Number(char));
      held.push(holding);
    } else if (/\d/.test(char)) {
      throw new RecordFault(`${name} has a face of ${char}, but a die shows 1 to 6`);
    } else {
      const rest = text.slice(index);
      const fix = parseCategory(rest)
        ? 'put "=" before the category'
        : 'a round looks like "1 1 [6 6 6] / 2 5 6 6 6 = sixes"';
      throw new RecordFault(`cannot read ${excerpt(rest)} as dice; ${fix}`);
    }
  }
  if (holding) throw new RecordFault(`a bracket in ${name} is not closed`);
  if (dice.length !== PokerDice.NUM_DICE) {
    throw new RecordFault(`${name} needs ${PokerDice.NUM_DICE} dice, but has ${dice.length}`);
  }
  return { dice, held };
}
