import { write } from "../host/standard-output.js";
import { parseCommandLine } from "./arguments.js";
import { HELP } from "./help.js";

/** Runs a command line. Each command is loaded only when it runs, so none pays for another's start-up. */
export async function runCommand(args: string[]): Promise<void> {
  const line = parseCommandLine(args);
  if (line.switches.has("help")) return write(HELP);
  if (line.switches.has("version")) return write(`${VERSION}\n`);
  switch (line.command) {
    case "play":
    case "train":
      return (await import("./play.js")).play(line);
    case "web":
      return (await import("./web.js")).web(line);
    case "hint":
      return (await import("./coach.js")).hint(line);
    case "review":
      return (await import("./coach.js")).review(line);
    case "playbook":
      return (await import("./coach.js")).playbook(line);
    case "measure":
      return (await import("./measure.js")).measure(line);
    case "history":
      return (await import("./stored.js")).history(line);
    case "export":
      return (await import("./stored.js")).exportTo(line);
    case "import":
      return (await import("./stored.js")).importFrom(line);
  }
}
