import type { Context } from "../model/context.js";
import type { Host } from "../model/host.js";
import { Library } from "../store/library.js";
import type { CoachApi } from "./coach-api.js";

/** A command's context, with the right to write and to reach the front end. */
export interface Shell extends Context {
  readonly host: Host;
  readonly library: Library;
  /** There once the coach has loaded. */
  coachApi?: CoachApi;
  /** The last try to load it failed. */
  coachFailed?: boolean;
  /** The bookmark that this window wrote last, with the revision that it wrote it in. */
  lastBookmark?: string;
}

export function makeShell(host: Host): Shell {
  const library = new Library(host);
  return { host, library, notes: library.storage };
}

/** The one part of the controller that loads on demand, with the solution. */
export async function loadCoachApi(shell: Shell): Promise<CoachApi> {
  const [{ CoachApi }, solution] = await Promise.all([
    import("./coach-api.js"),
    shell.host.loadSolution(),
  ]);
  return new CoachApi(shell, solution);
}
