import { Coach, type Position } from "@poker-dice/coach";
import { cannotLoadCoach } from "@poker-dice/controller";
import {
  finalHands,
  hintPage,
  perfectPlay,
  playbookReport,
  reasonOf,
  reviewOf,
  reviewPage,
  roundedTerms,
  type StoredReview,
} from "@poker-dice/controller/reports";
import { CATEGORIES, parseCategory, PokerDice, SINGLES, type Category } from "@poker-dice/core";
import { loadSolution } from "../host/built-files.js";
import { didYouMean } from "../text/suggest.js";
import { Failure, numberFlag, refuseOperands, wrongUsage, type CommandLine } from "./arguments.js";
import { readOperand } from "./game-file.js";
import { print } from "./output.js";
import { lastGame, withHost } from "./stored.js";

export async function hint(line: CommandLine): Promise<void> {
  const mostLeft = PokerDice.MAX_ROLLS - 1;
  const position: Position = {
    dice: parseDice(line.operands.join(" ")),
    rollsLeft: numberFlag(line, "rolls-left", mostLeft, mostLeft),
    used: parseUsed(line.values.get("used") ?? ""),
    singles: numberFlag(line, "singles", 0),
  };
  // With every Single used, the bonus is settled whatever the total is.
  const spent = SINGLES.filter((single) => position.used.includes(single)).length;
  if (!line.values.has("singles") && spent > 0 && spent < SINGLES.length)
    throw wrongUsage(
      "The best move depends on your total in Ones to Sixes. Give it with --singles.",
    );
  const coach = await loadCoach();
  try {
    const options = coach
      .rank(position)
      .map((option) => ({ ...option, expected: round(option.expected) }));
    print(line, { options }, hintPage(coach, position));
  } catch (error) {
    throw error instanceof RangeError ? new Failure(error.message) : error;
  }
}

export async function review(line: CommandLine): Promise<void> {
  const [path, extra] = line.operands;
  if (extra !== undefined) throw wrongUsage("review takes one file, or - for standard input.");
  const coach = await loadCoach();
  const { record, friends, blocks }: StoredReview =
    path === undefined ? await lastGame(coach) : await readOperand(path);
  const [result, isFinal] = [reviewOf(coach, record), finalHands(record)];
  const { par, luck, lost } = roundedTerms(result, 2);
  const decisions = result.decisions.map((decision) => {
    const { roll, dice, played, best, grade, rule } = decision;
    const reason = decision.mistake
      ? reasonOf(coach, decision).text.replaceAll("\u00a0", " ")
      : undefined;
    return {
      round: decision.round,
      roll,
      dice,
      played,
      best,
      lost: round(decision.lost),
      grade,
      rule,
      reason,
      finalHand: isFinal[decision.round - 1] || undefined,
    };
  });
  print(
    line,
    {
      score: result.score,
      par,
      luck,
      lost,
      perfect: perfectPlay(coach, record)?.game.getScore(),
      decisions,
      friends,
    },
    reviewPage(coach, record, { friends: blocks }),
  );
}

export async function playbook(line: CommandLine): Promise<void> {
  refuseOperands(line);
  const coach = await loadCoach();
  const { json, page } = await withHost((host) => playbookReport(host, coach));
  print(line, json, page);
}

function parseDice(text: string): number[] {
  if (text.trim() === "") throw wrongUsage("hint needs the dice, as in poker-dice hint 1 1 6 6 6.");
  if (/[^\d\s,]/.test(text))
    throw new Failure(`Cannot read "${text}" as dice. Type them as 1 1 6 6 6, 11666 or 1,1,6,6,6.`);
  return [...text.replace(/\D/g, "")].map(Number);
}

function parseUsed(text: string): Category[] {
  const names = text.split(",").map((name) => name.trim());
  return names.filter(Boolean).map((name) => {
    const category = parseCategory(name);
    if (category) return category;
    throw wrongUsage(
      `"${name}" is not a category.${didYouMean(name, CATEGORIES) || ` They are ${CATEGORIES.join(", ")}.`}`,
    );
  });
}

export async function loadCoach(): Promise<Coach> {
  try {
    return new Coach(await loadSolution());
  } catch (error) {
    throw new Failure(cannotLoadCoach(error));
  }
}

function round(value: number): number {
  return Number(value.toFixed(2));
}
