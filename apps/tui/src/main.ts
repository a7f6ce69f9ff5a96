import { causeOf, printable } from "@poker-dice/controller";
import { Failure, parseCommandLine } from "./cli/arguments.js";
import { isGame } from "./cli/game-file.js";
import { HELP } from "./cli/help.js";
import { end } from "./end.js";
import { codeOf, fileTrouble } from "./host/errors.js";
import { write } from "./host/standard-output.js";

// Each command is loaded only when it runs, so none pays for another's start-up.
async function main(args: string[]): Promise<void> {
  const line = parseCommandLine(args, isGame);
  if (line.switches.has("help")) return write(HELP);
  if (line.switches.has("version")) return write(`${VERSION}\n`);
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
    case "playbook":
      return (await import("./cli/coach.js")).playbook(line);
    case "history":
      return (await import("./cli/stored.js")).history(line);
    case "export":
      return (await import("./cli/stored.js")).exportTo(line);
    case "import":
      return (await import("./cli/stored.js")).importFrom(line);
  }
}

let hasFailed = false;

function fail(error: unknown): void {
  // One fault often brings more, and the first is the cause.
  if (hasFailed) return;
  hasFailed = true;
  const known = error instanceof Failure;
  const message = known
    ? error.message
    : `Poker Dice stopped on an unexpected error: ${causeOf(error)}`;
  // Last of all, so that it is written once the terminal has been restored.
  process.on("exit", () => process.stderr.write(`${printable(message)}\n`));
  end(known ? error.status : 1);
}

// A reader that has gone away, as `head` or a closed window does, is no fault.
process.stdout.on("error", (error) =>
  codeOf(error) === "EPIPE" || (codeOf(error) === "EIO" && process.stdout.isTTY)
    ? end()
    : fail(new Failure(`Cannot write to standard output: ${fileTrouble(error)}.`)),
);
// With nowhere to say so, a lost remark must not stop the work.
process.stderr.on("error", () => undefined);
// A limit on file sizes is one more way for saving to fail, and no reason to end a game.
process.on("SIGXFSZ", () => undefined);
process.on("uncaughtException", fail);
main(process.argv.slice(2)).catch(fail);
