// @ts-check
// Runs turbo on a machine that may have only Node. pnpm installs before it runs anything.
import { rememberAddress } from "./address.js";
import { pnpm } from "./pnpm.js";

// Most tasks build first, and none may leave a build that lacks the address.
rememberAddress();
process.exit(pnpm(["exec", "turbo", ...process.argv.slice(2)]));
