#!/usr/bin/env node
// Runs the bundle with the code that V8 compiled for it at build time, to start sooner.
// Another version of Node ignores that code and compiles as usual.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";

const filename = join(__dirname, "main.js");
const script = new Script(readFileSync(filename, "utf8"), {
  filename,
  cachedData: readFileSync(join(__dirname, "main.cache")),
});
const main = script.runInThisContext() as (load: NodeJS.Require, folder: string) => void;
main(require, __dirname);
