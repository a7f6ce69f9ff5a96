import { categoryLabel, parseCategory } from "./categories.js";
import { parseHeader, parseOptionalHeader, parseText, type Headers } from "./headers.js";
import { hasMoves, mayHoldDice, resemblesRound } from "./may-be-round.js";
import { PokerDice } from "./poker-dice.js";
import { excerpt, RecordFault, type GameRecord, type Round } from "./record.js";
import { replayRound } from "./replay.js";
import { parseRoundLine, ROUND_NUMBER } from "./round-line.js";
import { withoutComment } from "./typing.js";

/** The headers whose values must be right. */
export const OUR_HEADER = /^(seed|date|hinted|repeated)\s*:/i;
const HEADER = /^(\p{L}[^:#]*):(.*)$/u;
/** Headers that are known to be no round, whatever numbers they mention. */
const FREE_TEXT = /^(notes?|comments?|summary|game-id|corrected|guest|ruleset)$/;
const TOTAL =
  /^(?:(?:final|grand|total) )?(total|score|bonus)[^\p{L}\d]*(\d+) ?(?:pts|points)?[^\p{L}\d]*$/iu;
/** A ruled line, a code fence, or a spreadsheet's empty row. */
const RULE = /^[\s=_*~`|+:,;"-]{2,}$/;

/** Where a line stands: above the version line, above one of our headers, or below them all. */
export type Place = "title" | "head" | "body";

/** Sorts lines into title, headers, rounds and totals. A line that may be a round is never skipped. */
export class Reader {
  readonly #hasVersion: boolean;
  readonly #game = new PokerDice();
  readonly #seen = new Set<string>();
  readonly #rounds: Round[] = [];
  #headers: Headers = {};

  /** @param hasVersion The file has a version line, which ends its title. */
  constructor(hasVersion: boolean) {
    this.#hasVersion = hasVersion;
  }

  get record(): GameRecord {
    return { ...this.#headers, rounds: this.#rounds };
  }

  /** Reads a line that `OUR_HEADER` matches. Its value is taken as written, not tidied. */
  readHeader(name: string, written: string): void {
    if (this.#rounds.length > 0) throw belowRounds(name);
    if (this.#seen.has(name)) throw new RecordFault(`${name} is given twice`);
    this.#seen.add(name);
    Object.assign(this.#headers, parseHeader(name, parseText(written)));
  }

  /** Reads any other line, tidied. */
  read(line: string, place: Place): void {
    const content = withoutComment(line);
    // In "Game #1: 11666" and "#1 11666", the # may well mean "number".
    const spoken = line.split(/#(?!\d\d?\b)/, 1)[0]!.trim();
    if (content === "" || RULE.test(content)) {
      if (!mayHoldDice(spoken.replace(/#\d+/, ""), false)) return;
      throw new RecordFault(
        "cannot tell whether this is a comment or a round; drop the #, or put a space after it",
      );
    }
    const [, name, value = ""] = (!ROUND_NUMBER.test(line) && HEADER.exec(content)) || [];
    if (this.#rounds.length > 0 && this.#checkTotal(content)) return;
    if (name !== undefined && !parseCategory(name)) {
      return this.#readOtherHeader(name.trim().toLowerCase(), value.trim(), spoken, place);
    }
    if (name === undefined && this.#isTitle(spoken, place)) return;
    this.#readRound(line);
  }

  #readOtherHeader(name: string, value: string, line: string, place: Place): void {
    if (this.#rounds.length > 0) throw belowRounds(name);
    const header = parseOptionalHeader(name, value);
    if (header) return void Object.assign(this.#headers, header);
    const doubtful = FREE_TEXT.test(name)
      ? /^[\d[]/.test(value) && hasMoves(value)
      : mayHoldDice(line, place !== "body");
    if (!doubtful) return;
    throw new RecordFault(`cannot tell whether ${excerpt(`${name}:`)} starts a header or a round`);
  }

  #isTitle(line: string, place: Place): boolean {
    if (this.#rounds.length > 0) return false;
    if (/^\W*seed\W+\w\S*$/i.test(line)) throw new RecordFault('write the seed as "seed: walnut"');
    const canBe = this.#hasVersion
      ? place === "title"
      : this.#seen.size === 0 && !resemblesRound(line);
    return canBe && !mayHoldDice(line, place !== "body");
  }

  #readRound(line: string): void {
    const { round, points } = parseRoundLine(line, this.#rounds.length + 1);
    replayRound(this.#game, round);
    this.#rounds.push(round);
    if (round.category && points !== undefined) {
      check(categoryLabel(round.category), this.#game.getCategoryScore(round.category)!, points);
    }
  }

  /** Whether the line is a total. A wrong one means that a round is missing or mistyped. */
  #checkTotal(content: string): boolean {
    const [, name, points] = TOTAL.exec(content) ?? [];
    if (name === undefined) return false;
    if (/bonus/i.test(name)) check("the bonus", this.#game.getBonusScore(), Number(points));
    else check("the total", this.#game.getScore(), Number(points));
    return true;
  }
}

function check(name: string, points: number, written: number): void {
  if (points !== written) throw new RecordFault(`${name} comes to ${points}, not ${written}`);
}

function belowRounds(name: string): RecordFault {
  return new RecordFault(
    `${excerpt(`${name}:`)} is not a round; headers go above the rounds, and comments after #`,
  );
}
