// @ts-check
// Runs turbo on a machine that may have only Node. pnpm installs before it runs anything.
import { pnpm } from "./pnpm.js";

process.exit(pnpm(["exec", "turbo", ...process.argv.slice(2)]));
