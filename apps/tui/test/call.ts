// Starting the program takes far longer than most commands do, so what does not depend on a real
// process is tested by a call.
import { Readable } from "node:stream";
import { vi } from "vitest";
import { Failure } from "../src/cli/arguments.js";
import { runCommand } from "../src/cli/command.js";
import { environment, tempFolder } from "./terminal.js";

/** As `run`, but in this process. */
export async function call(args, { input = "", home = tempFolder() } = {}) {
  const before = process.cwd();
  const output = { stdout: "", stderr: "" };
  for (const [name, value] of Object.entries(environment(home))) vi.stubEnv(name, value);
  const stdin = Readable.from([Buffer.from(input)], { objectMode: false });
  vi.spyOn(process, "stdin", "get").mockReturnValue(stdin);
  for (const name of Object.keys(output))
    vi.spyOn(process[name], "write").mockImplementation((text, written) => {
      output[name] += text;
      written?.();
    });
  process.chdir(home);
  try {
    await runCommand(args);
    return { status: 0, ...output };
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    return { ...output, status: error.status, stderr: `${output.stderr}${error.message}\n` };
  } finally {
    process.chdir(before);
    vi.restoreAllMocks();
    vi.unstubAllEnvs();
  }
}
