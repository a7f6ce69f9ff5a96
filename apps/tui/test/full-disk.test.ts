import { testFullDisk } from "./full-disk.js";

// full-disk.long.test.ts cuts each write at more places, and more commands' output.
testFullDisk((text) => [text.length >> 1], ["export -"]);
