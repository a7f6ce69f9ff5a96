export { CATEGORIES, categoryLabel, parseCategory, SINGLES, type Category } from "./categories.js";
export { GVdie } from "./gv-die.js";
export { makeRecord } from "./make-record.js";
export type { Outcome, Refusal } from "./outcome.js";
export { parseRecord, type RecordResult } from "./parse-record.js";
export { PokerDice, type DiceSource } from "./poker-dice.js";
export { MAX_RECORD_BYTES, type GameRecord, type Roll, type Round } from "./record.js";
export { followsSeed, replayRecord } from "./replay.js";
export { parseSeed, seededDice, type SeedResult } from "./seed.js";
