import { causeOf, printable } from "@poker-dice/controller";
import { Failure, parseCommandLine } from "./cli/arguments.js";
import { isGame } from "./cli/game-file.js";
import { HELP } from "./cli/help.js";

// Each command is loaded only when it runs, so none pays for another's start-up.
async function main(args: string[]): Promise<void> {
  const line = parseCommandLine(args, isGame);
  if (line.switches.has("help")) return void process.stdout.write(HELP);
  if (line.switches.has("version")) return void process.stdout.write(`${VERSION}\n`);
  switch (line.command) {
    case "play":
    case "train":
      return (await import("./cli/play.js")).play(line);
    case "web":
      return (await import("./cli/web.js")).web(line);
    case "hint":
      return (await import("./cli/coach.js")).hint(line);
    case "review":
      return (await import("./cli/coach.js")).review(line);
    case "history":
      return (await import("./cli/stored.js")).history(line);
    case "export":
      return (await import("./cli/stored.js")).exportTo(line);
    case "import":
      return (await import("./cli/stored.js")).importFrom(line);
  }
}

function fail(error: unknown): void {
  const known = error instanceof Failure;
  const message = known
    ? error.message
    : `Poker Dice stopped on an unexpected error: ${causeOf(error)}`;
  // Last of all, so that it is written once the terminal has been restored.
  process.on("exit", () => process.stderr.write(`${printable(message)}\n`));
  process.exit(known ? error.status : 1);
}

// A reader that has gone away, as `head` does, is no fault.
process.stdout.on("error", (error: NodeJS.ErrnoException) =>
  error.code === "EPIPE" ? process.exit(0) : fail(error),
);
// A limit on file sizes is one more way for saving to fail, and no reason to end a game.
process.on("SIGXFSZ", () => undefined);
process.on("uncaughtException", fail);
main(process.argv.slice(2)).catch(fail);
