import { causeOf, printable } from "@poker-dice/controller";
import { Failure } from "./cli/arguments.js";
import { runCommand } from "./cli/command.js";
import { end } from "./end.js";
import { codeOf, fileTrouble } from "./host/errors.js";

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
runCommand(process.argv.slice(2)).catch(fail);
