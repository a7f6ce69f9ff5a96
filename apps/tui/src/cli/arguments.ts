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
] as const;
type CommandName = "play" | (typeof SUBCOMMANDS)[number];

const FLAGS: Readonly<Record<CommandName, readonly string[]>> = {
  play: ["seed", "daily", "own-dice", "plain"],
  web: ["port", "no-open"],
  hint: ["rolls-left", "used", "singles", "json"],
  review: ["json"],
  playbook: ["json"],
  history: ["json"],
  export: [],
  import: [],
  train: ["plain"],
};
/** A saved game may have one of these names. Alone, such a name means the game. */
const ALSO_FILES = ["review", "playbook", "history", "export", "import", "train"];
const TAKE_A_VALUE = ["seed", "port", "rolls-left", "used", "singles"];

export interface CommandLine {
  readonly command: CommandName;
  readonly operands: readonly string[];
  readonly values: ReadonlyMap<string, string>;
  readonly switches: ReadonlySet<string>;
}

export function parseCommandLine(args: string[], isGame: (path: string) => boolean): CommandLine {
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
  const named = SUBCOMMANDS.find((name) => name === words[0]) ?? "play";
  const isAlone = args.filter((arg) => arg !== "--plain").length === 1;
  const command = isAlone && ALSO_FILES.includes(named) && isGame(named) ? "play" : named;
  const allowed = [...FLAGS[command], "help", "version"];
  const values = new Map<string, string>();
  const switches = new Set<string>(words[0] === "help" ? ["help"] : []);

  for (const token of tokens) {
    if (token.kind !== "option") continue;
    const { name, value, inlineValue } = token;
    if (!allowed.includes(name)) {
      const typed = args[token.index]!.split("=")[0]!;
      const owners = Object.entries(FLAGS)
        .filter(([, flags]) => flags.includes(name))
        .map(([owner]) => (owner === "play" ? "playing" : `poker-dice ${owner}`));
      if (owners.length > 0)
        throw wrongUsage(
          `${typed} is for ${owners.join(" or ")}.${command === "play" ? didYouMean(words[0] ?? "", SUBCOMMANDS) : ""}`,
        );
      throw wrongUsage(
        `Unknown option ${typed}.${didYouMean(
          typed,
          allowed.map((flag) => `--${flag}`),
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
