// @ts-check
// The last step of the build: solves the game under the engine's current rules.
import { writeFileSync } from "node:fs";
import { solve } from "./dist/solve.js";
import { makeSolution } from "./dist/solution.js";

writeFileSync(new URL("dist/table.bin", import.meta.url), makeSolution(solve()));
