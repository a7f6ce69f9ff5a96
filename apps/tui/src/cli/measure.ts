import { wrongUsage, type CommandLine } from "./arguments.js";

export async function measure({ operands }: CommandLine): Promise<void> {
  if (operands.length !== 1) throw wrongUsage("measure takes one file, which exports a bot.");
}
