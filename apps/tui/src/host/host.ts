import type { Host } from "@poker-dice/controller";
import envPaths from "env-paths";
import { folderStorage } from "./storage.js";
import { loadSolution } from "./built-files.js";

/** The controller's way to this machine. Each kind of screen asks for file names in its own way. */
export function makeHost(
  dialogs: Pick<Host, "askToOpen" | "askToSave" | "askToShare" | "shareWays" | "showProgress">,
): Host {
  return {
    ...dialogs,
    terminal: true,
    storage: folderStorage(
      process.env.POKER_DICE_HOME || envPaths("poker-dice", { suffix: "" }).data,
    ),
    address: ADDRESS,
    now: () => new Date(),
    randomBytes: (count) => crypto.getRandomValues(new Uint8Array(count)),
    loadSolution,
  };
}
