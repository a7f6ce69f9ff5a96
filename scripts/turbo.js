// @ts-check
// Runs turbo on a machine that may have only Node. pnpm installs before it runs anything.
import { keepAddress } from "./address.js";
import { pnpm } from "./pnpm.js";

const args = process.argv.slice(2);
// `npm start` builds too. The tests expect a build with no address.
if (args.includes("build")) keepAddress();
process.exit(pnpm(["exec", "turbo", ...args]));
