import { closeSync } from "node:fs";
import { constants } from "node:os";
import { isatty } from "node:tty";
import type { Controller, View } from "@poker-dice/controller";
import { beforeEnd, end } from "./end.js";

const REFRESH_MS = 60_000;
const LOST = "Some of your moves could not be stored, and are lost.";

/**
 * Keeps a game up with the clock, and looks after its play when the process ends unasked.
 * Returns what to do before an end at which nobody can be asked: try once more to store.
 */
export function guardShutdown(controller: Controller): () => Promise<void> {
  let view: View;
  controller.subscribe((next) => (view = next));
  setInterval(() => void controller.refresh(), REFRESH_MS).unref();
  process.on("exit", () => view.unsaved && !view.closed && process.stderr.write(`${LOST}\n`));
  // Node aborts as it exits if it finds a terminal that has hung up, but not one that is closed.
  const terminals = [0, 1, 2].filter(isatty);
  process.on("exit", () => terminals.filter((fd) => !isatty(fd)).forEach(closeSync));

  const lastTry = async (): Promise<void> => (view.unsaved ? controller.refresh() : undefined);
  beforeEnd(lastTry);
  for (const signal of ["SIGHUP", "SIGINT", "SIGQUIT", "SIGTERM"] as const)
    process.prependListener(signal, () => end(128 + constants.signals[signal]));
  return lastTry;
}
