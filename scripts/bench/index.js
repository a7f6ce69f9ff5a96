// @ts-check
// `npm run bench` runs every benchmark; `npm run bench web growth` runs those named.
import { cpus } from "node:os";
import { cleanUp } from "../../apps/tui/test/terminal.js";

const names =
  process.argv.length > 2
    ? process.argv.slice(2)
    : ["terminal", "loading", "web", "growth", "friends", "coach"];

console.log(`Node ${process.version} on ${cpus().length} × ${cpus()[0]?.model}\n`);
console.log("| Figure | Measured | Baseline | Ratio | Target |\n| --- | --- | --- | --- | --- |");
try {
  for (const name of names) await import(`./${name}.js`);
} finally {
  cleanUp();
}
