import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { basename, dirname, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { compileFunction } from "node:vm";
import type { Bot, Measurement } from "@poker-dice/coach";
import { causeOf } from "@poker-dice/controller";
import { measurePage } from "@poker-dice/controller/reports";
import { PokerDice } from "@poker-dice/core";
import { fileTrouble } from "../host/errors.js";
import { Failure, numberFlag, wrongUsage, type CommandLine } from "./arguments.js";
import { loadCoach } from "./coach.js";
import { print, withProgress } from "./output.js";

const GAMES = 1000;
const PROGRESS_MS = 200;

export async function measure(line: CommandLine): Promise<void> {
  const [file, extra] = line.operands;
  if (file === undefined || extra !== undefined)
    throw wrongUsage("measure takes one file, which exports a bot.");
  const games = numberFlag(line, "games", GAMES);
  if (games === 0) throw wrongUsage("--games takes a whole number from 1 up.");
  const [bot, coach] = [await loadBot(file), await loadCoach()];

  const measured = await withProgress(async (show): Promise<Measurement> => {
    let [begun, shownAt] = [0, performance.now()];
    const watched: Bot = (position) => {
      const { dice, rollsLeft, used, singles } = position;
      if (used.length === 0 && rollsLeft === PokerDice.MAX_ROLLS - 1) {
        begun++;
        if (performance.now() > shownAt + PROGRESS_MS) {
          show(`Game ${begun} of ${games}`, begun / games);
          shownAt = performance.now();
        }
      }
      // The bot may change what it is given.
      const given = { dice: [...dice], rollsLeft, used: [...used], singles };
      try {
        return bot(position);
      } catch (error) {
        throw new Failure(`The bot failed in ${JSON.stringify(given)}: ${fault(error, file)}`);
      }
    };
    try {
      return coach.measure(watched, { games });
    } catch (error) {
      throw new Failure(causeOf(error));
    }
  });
  print(line, measured, measurePage(coach, basename(file), measured));
}

/** The file's default export, or else the one function that it exports. */
async function loadBot(file: string): Promise<Bot> {
  const source = await readFile(file, "utf8").catch((error: unknown) => {
    throw new Failure(`Cannot open ${file}: ${fileTrouble(error)}.`);
  });
  const exported = await exportsOf(source, resolve(file)).catch((error: unknown) => {
    throw new Failure(`Cannot load ${file}: ${fault(error, file)}`);
  });
  const isBot = (value: unknown): value is Bot => typeof value === "function";
  const named: Record<string, unknown> = Object(exported);
  const functions = Object.values(named).filter(isBot);
  const bot = [exported, named.default, functions.length === 1 && functions[0]].find(isBot);
  if (bot) return bot;
  throw new Failure(
    `${file} exports ${functions.length > 1 ? "several functions" : "no function"}. Export the bot with "export default" or "module.exports =".`,
  );
}

/**
 * Node would take the kind of module from the nearest package.json, which may be any project's, and
 * refuse the other kind. So the source decides: it is CommonJS if it compiles as that.
 */
async function exportsOf(source: string, path: string): Promise<unknown> {
  let run;
  try {
    const names = ["exports", "require", "module", "__filename", "__dirname"];
    run = compileFunction(source, names, { filename: path });
  } catch {
    // A module with imports needs its place on the disk to find them.
    if (/\bimport\b/.test(source)) return import(pathToFileURL(path).href);
    const named = `${source}\n//# sourceURL=${encodeURI(basename(path))}`;
    return import(`data:text/javascript,${encodeURIComponent(named)}`);
  }
  const module = { exports: {} };
  run(module.exports, createRequire(path), module, path, dirname(path));
  return module.exports;
}

/** An error's first line, and the line of the bot's file that it came from. */
function fault(error: unknown, file: string): string {
  const [cause] = causeOf(error).split("\n");
  const stack = error instanceof Error ? (error.stack ?? "") : "";
  const at = stack.split(`${basename(file)}:`)[1]?.match(/^\d+/)?.[0];
  if (at) return `${cause} (line ${at})`;
  return error instanceof SyntaxError ? `${cause} (node --check ${file} shows where)` : `${cause}`;
}
