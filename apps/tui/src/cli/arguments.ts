import { parseArgs } from "node:util";
import { didYouMean } from "../text/suggest.js";

/** Ends the command with a sentence: status 1 for what cannot be used, 2 for wrong usage. */
export class Failure extends Error {
  constructor(
    message: string,
    readonly status: 1 | 2 = 1,
  ) {
    super(message);
  }
}

export function wrongUsage(message: string): Failure {
  return new Failure(`${message} See poker-dice --help.`, 2);
}

export const SUBCOMMANDS = [
  "web",
  "hint",
  "review",
  "playbook",
  "history",
  "export",
  "import",
  "train",
  "measure",
] as const;
type CommandName = "play" | (typeof SUBCOMMANDS)[number];

const FLAGS: Readonly<Record<CommandName, readonly string[]>> = {
  play: ["seed", "daily", "own-dice", "plain"],
  web: ["port", "host", "no-open"],
  hint: ["rolls-left", "used", "singles", "json"],
  review: ["json"],
  playbook: ["json"],
  history: ["json"],
  export: ["force"],
  import: [],
  train: ["plain"],
  measure: ["games", "json"],
};
const TAKE_A_VALUE = ["seed", "port", "host", "rolls-left", "used", "singles", "games"];

export interface CommandLine {
  readonly command: CommandName;
  readonly operands: readonly string[];
  readonly values: ReadonlyMap<string, string>;
  readonly switches: ReadonlySet<string>;
}

export function parseCommandLine(typed: string[]): CommandLine {
  // As in Vite, --host needs no value. Alone, its value is empty.
  const args = typed.map((arg, at) =>
    arg === "--host" && (typed[at + 1] ?? "-").startsWith("-") ? "--host=" : arg,
  );
  // Not strict, so that the messages are ours.
  const { tokens } = parseArgs({
    args,
    strict: false,
    tokens: true,
    options: {
      ...Object.fromEntries(TAKE_A_VALUE.map((name) => [name, { type: "string" }])),
      help: { type: "boolean", short: "h" },
      version: { type: "boolean", short: "v" },
    },
  });
  const words = tokens.flatMap((token) => (token.kind === "positional" ? token.value : []));
  const command = SUBCOMMANDS.find((name) => name === words[0]) ?? "play";
  const allowed = [...FLAGS[command], "help", "version"];
  const values = new Map<string, string>();
  const switches = new Set<string>(words[0] === "help" ? ["help"] : []);

  for (const token of tokens) {
    if (token.kind !== "option") continue;
    const { name, value, inlineValue } = token;
    if (!allowed.includes(name)) {
      const flag = args[token.index]!.split("=")[0]!;
      const owners = Object.entries(FLAGS)
        .filter(([, flags]) => flags.includes(name))
        .map(([owner]) => (owner === "play" ? "playing" : `poker-dice ${owner}`));
      if (owners.length > 0)
        throw wrongUsage(
          `${flag} is for ${owners.join(" or ")}.${command === "play" ? didYouMean(words[0] ?? "", SUBCOMMANDS) : ""}`,
        );
      throw wrongUsage(
        `Unknown option ${flag}.${didYouMean(
          flag,
          allowed.map((each) => `--${each}`),
        )}`,
      );
    }
    if (!TAKE_A_VALUE.includes(name)) {
      if (value !== undefined) throw wrongUsage(`--${name} takes no value.`);
      switches.add(name);
    } else if (value === undefined || (!inlineValue && value.startsWith("--"))) {
      throw wrongUsage(`--${name} needs a value.`);
    } else if (values.has(name)) {
      throw wrongUsage(`--${name} is given twice.`);
    } else {
      values.set(name, value);
    }
  }
  return { command, operands: words.slice(command === "play" ? 0 : 1), values, switches };
}

export function refuseOperands({ command, operands }: CommandLine): void {
  if (operands.length > 0) throw wrongUsage(`${command} does not take "${operands[0]}".`);
}

/** A flag's value as a whole number from 0 to `max`. */
export function numberFlag(
  { values }: CommandLine,
  name: string,
  fallback: number,
  max = Infinity,
): number {
  const text = values.get(name) ?? `${fallback}`;
  if (/^\d+$/.test(text) && Number(text) <= max) return Number(text);
  throw wrongUsage(
    `--${name} takes a whole number${max < Infinity ? ` from 0 to ${max}` : ""}, not "${text}".`,
  );
}
