// @ts-check
// Runs turbo tasks on a machine that may have only Node. pnpm installs before it runs anything.
import { pnpm } from "./pnpm.js";

process.exit(pnpm(["exec", "turbo", "run", ...process.argv.slice(2)]));
