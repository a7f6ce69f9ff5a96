import { makeHeaderLines } from "./headers.js";
import { FORMAT_VERSION, type GameRecord } from "./record.js";
import { makeRoundLine } from "./round-line.js";

/** Writes a record as the text of a `.dice` file. */
export function makeRecord(record: GameRecord): string {
  const rounds = record.rounds.map((round, index) => makeRoundLine(round, index + 1));
  return [`Poker Dice ${FORMAT_VERSION}`, ...makeHeaderLines(record), "", ...rounds, ""].join("\n");
}
