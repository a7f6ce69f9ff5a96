import { testFullDisk } from "./full-disk.js";

testFullDisk(
  (text) => [0, 2, text.length >> 1, text.length - 1],
  ["export -", "history", "history --json", "hint 11666", "--help"],
);
