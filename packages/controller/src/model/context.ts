import type { Coach } from "@poker-dice/coach";
import type { World } from "../base/seeds.js";
import type { Games } from "../store/library.js";
import type { SafeStorage } from "../store/safe-storage.js";
import type { Host } from "./host.js";

/** What a command can read beyond the state. Nothing here writes, or reaches the screen. */
export interface Context {
  readonly host: World & Pick<Host, "terminal" | "address" | "shareWays">;
  readonly library: Games;
  /** Options, names and puzzles. */
  readonly notes: Readonly<Pick<SafeStorage, "read" | "readAll" | "failure">>;
}

/** The context of a command that has waited for the coach. */
export interface Coached extends Context {
  readonly coach: Coach;
}
