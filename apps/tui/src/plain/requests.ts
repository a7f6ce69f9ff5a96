import {
  menuItem,
  type Action,
  type Command,
  type MenuItem,
  type View,
} from "@poker-dice/controller";
import { CATEGORIES, categoryLabel, parseCategory } from "@poker-dice/core";
import { didYouMean } from "../text/suggest.js";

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
  ["hold 1 3", "hold the first and third dice and no others; hold alone releases all"],
  ["full house", "or any category's name: score it"],
  ["card", "read the dice and the scorecard"],
  ["hint", "ask the coach"],
  ["apply", "do as the hint says"],
  ["undo", "take back the last scoring"],
  ["seed TEXT", "play that seed"],
  ["save FILE", "keep a copy of this game"],
  ["open FILE", "go on with a saved game"],
  ["help", "read this list"],
] as const;
const VERBS = USAGE.map(([usage]) => usage.replace(/ [A-Z\d ]+$/, ""));
const SYNONYMS = new Map([
  ["keep", "hold"],
  ["exit", "quit"],
  ["r", "roll"],
  ["?", "help"],
]);

/** Menu commands go by their ids, apart from those that only make sense on a screen. */
function menuItems(view: View): MenuItem[] {
  return view.menus
    .flatMap(({ items }) => items)
    .filter(({ id }) => id !== "ask-seed" && id !== "keys");
}

export function parseRequest(line: string, view: View, choices: readonly Action[]): Request {
  const [, first = "", rest = ""] = /^(\S+)\s*(.*)$/s.exec(line) ?? [];
  const verb = SYNONYMS.get(first.toLowerCase()) ?? first.toLowerCase();
  if (choices.length > 0 && /^\d+$/.test(line)) {
    const reply = [`Choose from 1 to ${choices.length}, or type back.`];
    return { command: choices[Number(line) - 1]?.command, onPage: true, reply };
  }
  const category = parseCategory(verb === "score" ? rest : line);
  if (category) return { command: { type: "score", category } };
  if (verb === "hold") return parseHold(rest, view.dice.length);
  if (verb === "seed") return { command: { type: "play-seed", text: rest } };
  if (verb === "save" || verb === "open") {
    if (!rest) return unclear(`Give a file name, as in: ${verb} friday.dice`);
    return { command: menuItem(view, verb).command, path: rest.replace(/^"(.*)"$/s, "$1") };
  }

  const word = rest ? line.toLowerCase() : verb;
  if (word === "roll") return { command: { type: "roll" } };
  if (word === "apply") return { command: { type: "apply-hint" } };
  if (word === "back") return { command: { type: "back" }, onPage: true };
  if (word === "card") return { reply: cardLines(view) };
  if (word === "help") return { reply: helpLines(view) };
  const items = menuItems(view);
  const item = items.find(({ id, label, key }) =>
    [id, label, key].some((name) => name?.toLowerCase() === word),
  );
  if (item) return { command: item.command };

  const known = [
    ...VERBS,
    ...items.map(({ id }) => id),
    ...CATEGORIES.map((each) => categoryLabel(each).toLowerCase()),
  ];
  return unclear(
    `Unknown command "${line}".${didYouMean(line, known) || didYouMean(verb, known)} Type help for the commands.`,
  );
}

function parseHold(text: string, dice: number): Request {
  const positions = [...text.replace(/^none$|[\s,]/gi, "")].map((digit) => Number(digit) - 1);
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
  const others = menuItems(view).filter(({ id }) => !VERBS.includes(id));
  return [
    ...USAGE.map(([usage, effect]) => `${usage}: ${effect}`),
    `Also: ${others.map(({ id }) => id).join(", ")}`,
  ];
}

/** A hint names faces, but `hold` takes positions. */
export function howToFollow({ dice }: View): string {
  const positions = dice.flatMap(({ advice }, index) => (advice === "hold" ? index + 1 : []));
  return `To do that, type apply${positions.length > 0 ? `, or hold ${positions.join(" ")} and then roll` : ""}.`;
}

export function cardLines({ round, hand, card }: View): string[] {
  const [singles = [], combinations = []] = card.columns.map(({ rows }) =>
    rows.map(({ spoken }) => spoken),
  );
  return [
    `${round}.${hand ? ` Dice: ${hand}` : ""}`,
    ...singles,
    `Bonus ${card.bonus.points ?? "open"}, Singles ${card.bonus.progress}`,
    ...combinations,
    `Total ${card.total}`,
  ];
}
