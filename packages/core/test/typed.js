// For the tests of every package.
import { ruleset } from "../src/ruleset.js";

/** The line that a game needs once the rules have been changed. */
export const RULES = ruleset() ? `ruleset: ${ruleset()}\n` : "";

/** A typed game, as played under this build's rules. The line goes last, so no other moves. */
export const typed = (text) =>
  RULES && text.trim() && !/ruleset/i.test(text) ? `${text}\n${RULES}` : text;
