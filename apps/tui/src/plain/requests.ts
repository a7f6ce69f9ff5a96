import {
  buttonsOf,
  commandForKey,
  menuItem,
  type Action,
  type Button,
  type Command,
  type View,
} from "@poker-dice/controller";
import { CATEGORIES, categoryLabel, isDaily, parseCategory } from "@poker-dice/core";
import { didYouMean } from "../text/suggest.js";
import { scorecardLines } from "./speech.js";

/** What a typed line asks for: a command, or else lines to read out. */
interface Request {
  readonly command?: Command;
  /** The command is about the open page. Any other closes it first. */
  readonly onPage?: boolean;
  readonly path?: string;
  readonly reply?: readonly string[];
}

const USAGE = [
  ["roll", "roll the dice that are not held"],
  ["own-dice", "start a game with real dice"],
  ["roll 3 5 5", "there, enter the faces of the dice that are not held"],
  ["hold 1 3", "hold the first and third dice and no others; hold alone releases all"],
  ["full house", "or any category's name: score it"],
  ["card", "read the dice and the scorecard"],
  ["hint", "ask the coach"],
  ["apply", "do as the hint says"],
  ["undo", "take back the last scoring"],
  ["seed TEXT", "play that seed"],
  ["day DATE", "see a past daily game, such as day 2026-12-20"],
  ["name TEXT", "put your name in the links that you share"],
  ["save FILE", "keep a copy of this game"],
  ["open FILE", "go on with a saved game, or open a friend's link"],
  ["back-up FILE", "write everything stored to one file"],
  ["restore FILE", "merge a backup in"],
  ["figures", "hear the exact figures behind the coach's reason"],
  ["playbook", "hear the rules of thumb, and which to learn next"],
  ["train", "solve puzzles by holding and rolling, or scoring"],
  ["retry", "try a finished game's worst move again"],
  ["again", "play a finished game's dice again, or try a puzzle again"],
  ["clue", "hear just the rule for a puzzle"],
  ["answer", "hear a puzzle's answer"],
  ["next", "go on to the next puzzle, or a replay's next decision"],
  ["back", "leave a page, a replay or the puzzles"],
  ["tutor", "turn the grading of each decision on or off"],
  ["help", "read this list"],
] as const;
const VERBS = USAGE.map(([usage]) => usage.replace(/ [A-Z\d ]+$/, ""));
const SHORT_FORMS = new Map([
  ["r", "roll"],
  ["h", "hint"],
  ["u", "undo"],
  ["y", "yes"],
  ["n", "no"],
]);
/** The commands that take a file, each with a name to show how. */
const EXAMPLE_FILES = new Map([
  ["save", "friday.dice"],
  ["open", "friday.dice"],
  ["back-up", "my-games.json"],
  ["restore", "my-games.json"],
]);
/** These work, or say why not, whichever buttons are on the table. */
const COMMANDS = new Map<string, Command>([
  ["roll", { type: "roll" }],
  ["hint", { type: "hint" }],
  // A roll is typed whole, so it is taken back whole.
  ["undo", { type: "undo" }],
  ["apply", { type: "apply-hint" }],
  ["clue", { type: "clue" }],
  ["answer", { type: "answer" }],
  ["next", { type: "next" }],
  ["retry", { type: "retry" }],
]);

/** Buttons and menu items go by their ids, apart from those that only make sense on a screen. */
function typedButtons(view: View): Button[] {
  return buttonsOf(view).filter(({ id }) => id !== "ask-seed" && id !== "keys");
}

function idsOf(view: View): string[] {
  return [...new Set(typedButtons(view).map(({ id }) => id))];
}

export function parseRequest(line: string, view: View, choices: readonly Action[]): Request {
  const [, first = "", rest = ""] = /^(\S+)\s*(.*)$/s.exec(line) ?? [];
  const typed = first.toLowerCase();
  const verb = SHORT_FORMS.get(typed) ?? typed;
  if (choices.length > 0 && /^\d+$/.test(line)) {
    const reply = [`Choose from 1 to ${choices.length}, or type back.`];
    return { command: choices[Number(line) - 1]?.command, onPage: true, reply };
  }
  const faces = verb === "roll" ? rest : view.entry && /^[\d\s,]+$/.test(line) ? line : "";
  if (faces) return parseFaces(faces);
  if (verb === "hold") return parseHold(rest, view.dice.length);
  if (verb === "seed") return { command: { type: "play-seed", text: rest } };
  if (verb === "day") {
    if (!isDaily(rest)) return unclear("Give a date, as in: day 2026-12-20");
    return { command: { type: "show", pages: [{ kind: "day", date: rest }] } };
  }
  if (verb === "name") {
    // It answers the open page, if that asks for a friend's name.
    const asked = view.page?.field?.command;
    if (asked?.type === "name") return { command: { ...asked, text: rest }, onPage: true };
    return {
      command: rest ? { type: "name", text: rest } : { type: "show", pages: [{ kind: "name" }] },
    };
  }
  if (EXAMPLE_FILES.has(verb)) {
    if (!rest) return unclear(`Give a file name, as in: ${verb} ${EXAMPLE_FILES.get(verb)}`);
    return { command: menuItem(view, verb).command, path: unquoted(rest) };
  }

  const word = rest ? line.toLowerCase() : verb;
  if (word === "back") return { command: { type: "back" }, onPage: true };
  if (word === "figures") {
    const listed = choices.find(({ label }) => label.toLowerCase() === word);
    return { command: listed?.command ?? commandForKey(view, "F"), onPage: !!listed };
  }
  if (word === "card") return { reply: scorecardLines(view) };
  if (word === "help") return { reply: helpLines(view) };
  if (word === "again" && view.activity === "play" && view.result)
    return { command: { type: "same-dice" } };
  const button = typedButtons(view).find(({ id }) => id === word);
  const command = COMMANDS.get(word) ?? button?.command;
  if (command) return { command };
  const category = parseCategory(line);
  if (category) return { command: { type: "score", category } };

  const known = [
    ...VERBS,
    ...idsOf(view),
    ...CATEGORIES.map((each) => categoryLabel(each).toLowerCase()),
  ];
  return unclear(
    `Unknown command "${line}".${didYouMean(line, known) || didYouMean(verb, known)} Type help for the commands.`,
  );
}

export function unquoted(path: string): string {
  return path.replace(/^"(.*)"$/s, "$1");
}

function parseFaces(text: string): Request {
  if (/[^\d\s,]/.test(text)) return unclear(`Cannot read "${text}" as faces. Try: roll 3 5 5`);
  return { command: { type: "roll", faces: [...text.replace(/\D/g, "")].map(Number) } };
}

function parseHold(text: string, dice: number): Request {
  const positions = [...text.replace(/[\s,]/g, "")].map((digit) => Number(digit) - 1);
  if (
    positions.every(
      (position, index) =>
        position >= 0 && position < dice && positions.indexOf(position) === index,
    )
  ) {
    return { command: { type: "hold", positions } };
  }
  return unclear(`hold takes positions from 1 to ${dice}, each once, not faces. Try: hold 1 3`);
}

function unclear(message: string): Request {
  return { reply: [message] };
}

function helpLines(view: View): string[] {
  const others = idsOf(view).filter((id) => !VERBS.includes(id));
  return [...USAGE.map(([usage, effect]) => `${usage}: ${effect}`), `Also: ${others.join(", ")}`];
}
