import { existsSync } from "node:fs";
import { cannotOpen, type Start } from "@poker-dice/controller";
import { parseSeed } from "@poker-dice/core";
import { didYouMean } from "../text/suggest.js";
import { linksIn } from "../transfer.js";
import { Failure, refuseOperands, SUBCOMMANDS, wrongUsage, type CommandLine } from "./arguments.js";
import { readOperand } from "./game-file.js";

export async function play(line: CommandLine): Promise<void> {
  if (line.command === "train") refuseOperands(line);
  const start: Start = line.command === "train" ? { kind: "train" } : await startOf(line);
  const plain =
    line.switches.has("plain") ||
    !process.stdin.isTTY ||
    !process.stdout.isTTY ||
    process.env.TERM === "dumb";
  if (plain) return (await import("../plain/plain.js")).playPlain(start);
  return (await import("../screen/app.js")).playOnScreen(
    start.kind === "last" ? { kind: "visit" } : start,
  );
}

async function startOf({ operands, values, switches }: CommandLine): Promise<Start> {
  const [path, extra] = operands;
  const seed = values.get("seed");
  const daily = switches.has("daily");
  const ownDice = switches.has("own-dice");
  const linked = path === undefined ? undefined : linksIn(path);
  const suggestion =
    path !== undefined && !linked && !existsSync(path) && didYouMean(path, SUBCOMMANDS);
  if (suggestion) throw wrongUsage(`There is no command or file "${path}".${suggestion}`);
  if (extra !== undefined) throw wrongUsage(`Expected one file, but got "${path}" and "${extra}".`);
  if ([path !== undefined, seed !== undefined, daily, ownDice].filter(Boolean).length > 1) {
    throw wrongUsage("Give only one of FILE, LINK, --seed, --daily and --own-dice.");
  }
  if (linked?.links.length === 0) throw new Failure(cannotOpen(path!, "it holds no game"));
  if (linked) return linked;
  if (path === "-") throw wrongUsage("Only review reads a game from standard input.");
  if (path !== undefined) return { kind: "file", file: (await readOperand(path)).file };
  if (seed === undefined) return { kind: daily ? "daily" : ownDice ? "own-dice" : "last" };
  const parsed = parseSeed(seed);
  if (!parsed.ok) throw wrongUsage(`Cannot use --seed: ${parsed.cause}.`);
  return { kind: "seed", seed };
}
