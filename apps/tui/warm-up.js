// @ts-check
// Runs the bundle as if in a terminal, then keeps the code that V8 compiled on the way for launch.ts.
// V8 compiles a function when it is first called, so a cache made without a run holds almost nothing.
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { Script } from "node:vm";

Object.assign(process.stdin, { isTTY: true, setRawMode: () => process.stdin });
Object.assign(process.stdout, { isTTY: true, columns: 80, rows: 24 });

const script = new Script(readFileSync("dist/main.js", "utf8"));
process.on("exit", () => writeFileSync("dist/main.cache", script.createCachedData()));
script.runInThisContext()(createRequire(import.meta.url), resolve("dist"));
