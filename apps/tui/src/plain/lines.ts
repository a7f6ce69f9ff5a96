import { Failure } from "../cli/arguments.js";

/** Room for a command and the longest path. */
const MAX_LINE = 5000;
/** A line this long is taken to have no end. */
const ENDLESS = 2 ** 24;

export const TOO_LONG = `That line is too long: a command has at most ${MAX_LINE} characters.`;

/** The input's lines, with nothing for one that is too long. readline would gather all of it first. */
export async function* readLines(input: AsyncIterable<string>): AsyncGenerator<string | undefined> {
  let [line, length, afterReturn] = ["", 0, false];
  for await (const chunk of input) {
    const parts = (afterReturn ? chunk.replace(/^\n/, "") : chunk).split(/\r\n?|\n/);
    afterReturn = chunk.endsWith("\r");
    for (const [index, part] of parts.entries()) {
      if (index > 0) {
        if (length <= MAX_LINE) yield line;
        [line, length] = ["", 0];
      }
      const fitted = length <= MAX_LINE;
      length += part.length;
      if (length <= MAX_LINE) line += part;
      else if (fitted) yield undefined;
      if (length > ENDLESS)
        throw new Failure("The input has a line that is too long, and no end to it.");
    }
  }
  if (line !== "" && length <= MAX_LINE) yield line;
}
